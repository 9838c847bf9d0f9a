export const id = 8732;
export const ids = [8732];
export const modules = {

/***/ 42425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ proxyAgent)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39714);

const TUNNEL_TIMEOUT_MS = 10_000;
/** As curl does, tunnels only TLS: most proxies allow no tunnel to another port. */
function proxyAgent(uri, requestTls) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({
        uri,
        requestTls,
        proxyTunnel: false,
        clientFactory: (origin, options) => new Tunnels(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
    });
}
class Tunnels extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    /** Given a `SocketError`, undici asks the proxy again at once and for ever, even after an abort. */
    async connect(options) {
        try {
            return await super.connect(options);
        }
        catch (error) {
            throw error instanceof undici__WEBPACK_IMPORTED_MODULE_0__.errors.SocketError ? new Error("the proxy closed the connection") : error;
        }
    }
}


/***/ }),

/***/ 68732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openTransport: () => (/* binding */ openTransport)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39714);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70317);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29236);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51196);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42425);







/** Many times the longest reply that a model can write. */
const MAX_ANSWER_BYTES = 16 * 2 ** 20;
/** Failures that no later attempt can mend, by the error's code and message, with their cure. */
const HINTS = [
    [/ALTNAME|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID|PRX_TLS/, "Check llm-url and the server's certificate."],
    [/CERT|UNABLE_TO_VERIFY/, "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file."],
    [/ERR_SSL|EPROTO\b/, "Check whether llm-url should start with http: or https:."],
    [/Proxy response \(40[37]\)|\(407\)/, "Check the proxy's user, password and rules, or NO_PROXY."],
    [/INVALID_(ARG|URL)|NOT_SUPPORTED/, "Check llm-token, llm-auth-header, llm-extra-headers and the proxy's URL."],
];
/** Posts to the endpoint and nowhere else: redirects are not followed. `timeoutMs` is the only limit on an answer. */
function openTransport(endpoint, protocolHeaders) {
    const headers = {
        accept: "application/json",
        "content-type": "application/json",
        "user-agent": "ocr-action",
        ...protocolHeaders,
        ...(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialHeaders */ .w0)(endpoint),
    };
    let dispatcher;
    async function exchange(body, signal, onSending) {
        const bytes = Buffer.from(body);
        // A stream is first read once the connection stands, which tells whether a failed request may have been served.
        function* sending() {
            onSending();
            yield bytes;
        }
        dispatcher ??= endpoint.proxy ? (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyAgent */ .Q)(endpoint.proxy) : new undici__WEBPACK_IMPORTED_MODULE_1__.Agent();
        const answer = await (0,undici__WEBPACK_IMPORTED_MODULE_1__.request)(endpoint.url, {
            dispatcher,
            signal,
            method: "POST",
            headers: { ...headers, "content-length": String(bytes.length) },
            body: node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(sending()),
            headersTimeout: 0,
            bodyTimeout: 0,
        });
        return { status: answer.statusCode, headers: answer.headers, text: await readCapped(answer.body) };
    }
    return async (body, signal) => {
        signal.throwIfAborted();
        const attempt = new AbortController();
        const late = new Error(`nothing within ${endpoint.timeoutMs / 1000}s; raise llm-timeout if the model is slow`);
        const abort = () => attempt.abort(late);
        const timer = setTimeout(abort, Math.min(endpoint.timeoutMs || _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TIMER_MS */ ._, _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TIMER_MS */ ._));
        const ending = AbortSignal.any([signal, attempt.signal]);
        let sent = false;
        try {
            return await new Promise((resolve, reject) => {
                // undici heeds a signal only once it is connected.
                ending.onabort = () => reject(ending.reason);
                exchange(body, ending, () => {
                    sent = true;
                }).then(resolve, reject);
            });
        }
        catch (error) {
            signal.throwIfAborted();
            throw networkError(error, sent, endpoint);
        }
        finally {
            clearTimeout(timer);
            ending.onabort = null;
        }
    };
}
async function readCapped(body) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body) {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES)
            throw new Error(`it is over ${MAX_ANSWER_BYTES / 2 ** 20} MiB`);
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
function networkError(error, sent, endpoint) {
    const { code = "", reason } = error;
    // OpenSSL's errors are readable in `reason`; one that stands for several addresses has only a code.
    const detail = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_4__/* .hideCredentials */ .RW)(reason || (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) || code, endpoint);
    const target = `${new URL(endpoint.url).host}${endpoint.proxy ? " through the proxy" : ""}`;
    const hint = HINTS.find(([symptom]) => symptom.test(`${code} ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`))?.[1];
    // undici reports a proxy's 407 under this code, after sending.
    if (sent && code !== "UND_ERR_INVALID_ARG") {
        const message = `No complete answer from ${target} (${detail}).`;
        return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("transient", message, { cost: "unknown", trouble: "dropped" });
    }
    const cause = `Cannot reach ${target} (${detail}).`;
    if (hint)
        return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("fatal", `${cause} ${hint}`, { cost: "nothing" });
    const message = `${cause} Check llm-url and the network.`;
    return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("transient", message, { cost: "nothing", trouble: "unreachable" });
}


/***/ })

};
