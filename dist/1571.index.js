export const id = 1571;
export const ids = [1571,4955];
export const modules = {

/***/ 61571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createLoginSender: () => (/* binding */ createLoginSender)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/model/providers/provider.js
var providers_provider = __webpack_require__(34955);
// EXTERNAL MODULE: ./lib/model/transport.js
var transport = __webpack_require__(47912);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var endpoint = __webpack_require__(27128);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(24807);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
;// CONCATENATED MODULE: ./lib/model/login/exchange.js
// One login: loads the cloud's library, lends it our transport, and turns its failure into a `ModelError`.





const SERVICES = {
    aws: {
        name: "AWS",
        load: () => __webpack_require__.e(/* import() */ 9498).then(__webpack_require__.bind(__webpack_require__, 79498)),
        hint: "Log in to AWS before this step, or set AWS_ROLE_ARN to a role that trusts this job's ID token.",
    },
    google: {
        name: "Google Cloud",
        load: () => Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(492), __webpack_require__.e(6408)]).then(__webpack_require__.bind(__webpack_require__, 96408)),
        hint: "Log in to Google Cloud before this step, or set GOOGLE_WORKLOAD_IDENTITY_PROVIDER to a provider that admits this job's ID token.",
    },
    azure: {
        name: "Azure",
        load: () => Promise.all(/* import() */[__webpack_require__.e(3669), __webpack_require__.e(5738), __webpack_require__.e(3324), __webpack_require__.e(2088), __webpack_require__.e(3952), __webpack_require__.e(6816)]).then(__webpack_require__.bind(__webpack_require__, 26816)),
        hint: "Log in to Azure before this step, or set AZURE_TENANT_ID and AZURE_CLIENT_ID to an identity that trusts this job's ID token.",
    },
    anthropic: {
        name: "Anthropic",
        load: () => Promise.all(/* import() */[__webpack_require__.e(1490), __webpack_require__.e(7831)]).then(__webpack_require__.bind(__webpack_require__, 87831)),
        hint: "Check that the federation rule matches this job's ID token. On GitLab, its token lifetime must also cover the whole review.",
    },
    openai: {
        name: "OpenAI",
        load: () => Promise.all(/* import() */[__webpack_require__.e(2120), __webpack_require__.e(7181)]).then(__webpack_require__.bind(__webpack_require__, 7181)),
        hint: "Check that the service account's mapping matches this job's ID token.",
    },
};
const LOGIN_TIMEOUT_MS = 60_000;
const MAX_QUOTE_LENGTH = 600;
/** Where the services put a token. Google's library may get two on the way to the one that it returns. */
const TOKEN_FIELDS = ["value", "access_token", "accessToken", "id_token", "refresh_token"];
/** AWS answers 400 when it is busy, and when it cannot reach the token's issuer. */
const AWS_PASSING_FAULT = /<Code>(Throttling|IDPCommunicationError)<\/Code>/;
async function exchange(login, endpoint, masker) {
    const { name, load, hint } = SERVICES[login.kind];
    const timeout = AbortSignal.timeout(LOGIN_TIMEOUT_MS);
    // The libraries wrap and reword errors, so a fault of the network or an outage is read from the last request itself.
    let fault;
    const fetch = async (target, init) => {
        const url = new URL(String(target));
        const send = (0,transport/* createFetch */.H)({ ...endpoint, url: url.href, proxy: login.proxyFor(url), timeoutMs: 0 });
        const response = await send(url, { ...init, signal: timeout }).catch((error) => {
            fault = { message: error.message.replace(/ Check llm-url.*/, ""), isTemporary: error.kind === "transient" };
            throw error;
        });
        const { status } = response;
        const text = await response.clone().text();
        const outage = status === 429 || status >= 500 ? status : AWS_PASSING_FAULT.exec(text)?.[1];
        fault = outage ? { message: `${url.host} answered ${outage}`, isTemporary: true } : undefined;
        const json = (0,base_json/* parseJson */.qF)(text);
        for (const [field, value] of Object.entries((0,base_json/* isObject */.Gv)(json) ? json : {})) {
            if (TOKEN_FIELDS.includes(field))
                masker.add(value);
        }
        return response;
    };
    const idToken = async () => {
        const token = await readIdToken(login.idToken, fetch);
        masker.add(token);
        return token;
    };
    try {
        const { logIn } = await load();
        const credential = await (0,transport/* untilAborted */.E)(timeout, () => logIn(login, { fetch, idToken }));
        if (!credential.token && !credential.keys)
            throw new Error("The answer holds no token");
        for (const secret of [credential.token, ...Object.values(credential.keys ?? {})])
            masker.add(secret);
        return credential;
    }
    catch (error) {
        const detail = masker.hide(fault?.message ?? (0,errors/* messageOf */.bD)(error)).replace(/[\s\p{C}]+/gu, " ");
        const cause = `Cannot log in to ${name}: ${detail.slice(0, MAX_QUOTE_LENGTH).replace(/[. ]+$/, "")}.`;
        if (fault?.isTemporary || timeout.aborted) {
            throw new model/* ModelError */.m("transient", cause, { cost: "nothing", providerState: "unreachable" });
        }
        throw new model/* ModelError */.m("fatal", fault ? cause : `${cause} ${hint}`, { cost: "nothing" });
    }
}
async function readIdToken(source, fetch) {
    if (!source)
        throw new Error("This job has no ID token");
    if ("token" in source)
        return source.token;
    if ("file" in source)
        return (await (0,promises_.readFile)(source.file, "utf8")).trim();
    const headers = { authorization: `Bearer ${source.requestToken}` };
    const response = await fetch(source.requestUrl, { method: "GET", headers });
    const { value } = ((0,base_json/* parseJson */.qF)(await response.text()) ?? {});
    if (response.ok && typeof value === "string")
        return value;
    throw new Error(`GitHub answered ${response.status} and gave no ID token`);
}

;// CONCATENATED MODULE: ./lib/model/login/credentials.js
// Keeps the one credential that all requests share, renews it, and remembers every secret seen on the way.


/** A credential is checked when a request arrives, so this has only to cover the way there, and clocks that differ. */
const RENEWAL_MARGIN_MS = 60_000;
/** Masking a shorter value would garble the log and the model's replies. */
const MIN_SECRET_LENGTH = 8;
/** An ID token may be good for only one exchange, so all connections with one login share its credentials. */
const shared = new WeakMap();
function credentialsFor(login, endpoint, onSecret) {
    const masker = createMasker(login.secrets, onSecret);
    const credentials = shared.get(login) ?? { ...renewing(() => exchange(login, endpoint, masker)), hide: masker.hide };
    shared.set(login, credentials);
    return credentials;
}
function renewing(logIn) {
    let held;
    let renewAt = 0;
    let pending;
    function renew() {
        pending ??= logIn()
            .then((credential) => {
            const { expiresAt = Number.POSITIVE_INFINITY } = credential;
            const left = expiresAt - Date.now();
            // One that is born expired, by our clock, is used until it is refused.
            renewAt = left > 0 ? expiresAt - Math.min(RENEWAL_MARGIN_MS, left / 2) : Number.POSITIVE_INFINITY;
            held = credential;
            return credential;
        })
            .finally(() => {
            pending = undefined;
        });
        return pending;
    }
    return {
        async current() {
            const old = held;
            if (!old)
                return renew();
            if (Date.now() < renewAt)
                return old;
            // If it cannot be renewed early, it serves for as long as it is accepted.
            return renew().catch(() => {
                renewAt = Number.POSITIVE_INFINITY;
                return old;
            });
        },
        replace: async (refused) => (held && held !== refused ? held : renew()),
    };
}
function createMasker(given, onSecret) {
    const secrets = new Set(given.filter(({ length }) => length >= MIN_SECRET_LENGTH));
    return {
        add(secret) {
            if (typeof secret !== "string" || secret.length < MIN_SECRET_LENGTH || secrets.has(secret))
                return;
            secrets.add(secret);
            onSecret?.(secret);
        },
        hide: (text) => (0,endpoint/* hideSecrets */.s0)(text, [...secrets]),
    };
}

;// CONCATENATED MODULE: ./lib/model/login/sender.js
// Sends requests with a login's credential, and sends one again if its credential has expired on the way.




function createLoginSender(provider, endpoint, login, onSecret) {
    const credentials = credentialsFor(login, endpoint, onSecret);
    const senders = new WeakMap();
    async function sendWith(credential, body, signal) {
        const send = senders.get(credential) ?? (0,providers_provider.createSender)(provider, endpoint, credential);
        senders.set(credential, send);
        const response = await send(body, signal);
        // A server may quote the request, as AWS does when a signature is wrong. Nothing after this sees a credential.
        return { ...response, text: credentials.hide(response.text) };
    }
    return async (body, signal) => {
        const credential = await (0,transport/* untilAborted */.E)(signal, credentials.current);
        const response = await sendWith(credential, body, signal);
        if (!refusesCredential(response))
            return response;
        const renewed = await (0,transport/* untilAborted */.E)(signal, () => credentials.replace(credential));
        return (0,external_node_util_.isDeepStrictEqual)(renewed, credential) ? response : sendWith(renewed, body, signal);
    };
}
/** AWS answers 403 to keys that have expired. */
function refusesCredential({ status, text }) {
    return status === 401 || (status === 403 && /expired/i.test(text));
}


/***/ }),

/***/ 34955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MESSAGES_PATH: () => (/* binding */ MESSAGES_PATH),
/* harmony export */   createSender: () => (/* binding */ createSender)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34361);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27128);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26256);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47912);
// A provider is a vendor's SDK client: it builds each request, authenticates it, and sends it through our `fetch`.





/** What the clouds' SDKs turn into their own path. */
const MESSAGES_PATH = "/v1/messages";
/** Retries and timeouts are ours, so the SDK's are off. */
const SDK_SETTINGS = { logLevel: "off", maxRetries: 0, openTelemetry: false, timeout: _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_TIMER_MS */ ._ };
/** The SDKs' telemetry about this machine, in `X-Stainless-*` headers. */
const TELEMETRY = ["arch", "lang", "os", "package-version", "retry-count", "runtime", "runtime-version", "timeout"];
/** Sends with one credential: the endpoint's token, unless a login gave another. */
function createSender(provider, endpoint, credential = { token: endpoint.token }) {
    const options = { ...SDK_SETTINGS, fetch: (0,_transport_js__WEBPACK_IMPORTED_MODULE_4__/* .createFetch */ .H)(endpoint) };
    const post = withoutVendorVariables(() => provider({ ...endpoint, token: credential.token }, options, credential));
    const headers = {
        ...Object.fromEntries(TELEMETRY.map((name) => [`x-stainless-${name}`, null])),
        "user-agent": "ocr-action",
        ...withExtraHeaders(credential.headers, endpoint.extraHeaders),
    };
    return async (body, signal) => {
        let fetched;
        const fetchOptions = {
            onFetch(response) {
                fetched = response;
            },
        };
        try {
            const response = await (0,_transport_js__WEBPACK_IMPORTED_MODULE_4__/* .untilAborted */ .E)(signal, (signal) => post({ body, headers, signal, fetchOptions }));
            return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
        }
        catch (error) {
            signal.throwIfAborted();
            // An SDK's error loses part of what a gateway said, and whether the request was sent. Our `fetch` has both.
            if (fetched)
                return fetched;
            const cause = `Cannot make a request to ${new URL(endpoint.url).host} (${(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .hideCredentials */ .RW)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error), endpoint)}).`;
            const hint = "Check llm-token, llm-auth-header and llm-extra-headers.";
            throw new _model_js__WEBPACK_IMPORTED_MODULE_3__/* .ModelError */ .m("fatal", `${cause} ${hint}`, { cost: "nothing" });
        }
    };
}
/** The user's headers replace a credential's, except that a list of betas is added to. */
function withExtraHeaders(own = {}, extra) {
    const headers = { ...own };
    for (const [typed, value] of Object.entries(extra)) {
        const name = typed.toLowerCase();
        headers[name] = name === "anthropic-beta" && own[name] ? `${own[name]},${value}` : value;
    }
    return headers;
}
/**
 * The SDKs' constructors read `ANTHROPIC_*` and `OPENAI_*` variables, which may be meant for another endpoint.
 * No option stops them from reading `*_CUSTOM_HEADERS`, so the variables are hidden while `construct` runs.
 */
function withoutVendorVariables(construct) {
    const { env } = process;
    process.env = Object.fromEntries(Object.entries(env).filter(([name]) => !/^(ANTHROPIC|OPENAI)_/i.test(name)));
    try {
        return construct();
    }
    finally {
        process.env = env;
    }
}


/***/ }),

/***/ 25661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ proxyAgent)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);

const TUNNEL_TIMEOUT_MS = 10_000;
/** TunnelPool only https requests, as curl does, because most proxies allow CONNECT only to port 443. */
function proxyAgent(uri, requestTls) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({
        uri,
        requestTls,
        proxyTunnel: false,
        clientFactory: (origin, options) => new TunnelPool(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
    });
}
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    /** Replaces a `SocketError`, on which undici would reconnect at once and for ever, even after an abort. */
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

/***/ 47912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ untilAborted),
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34361);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27128);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26256);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25661);
// The `fetch` that the SDKs send through. It adds the proxy, the timeout and a size cap, and follows no redirect.







/** Many times the longest reply that a model can write. */
const MAX_RESPONSE_BYTES = 16 * 2 ** 20;
/** Network errors that a retry cannot fix, matched by code and message, each with a hint for the user. */
const FATAL_HINTS = [
    [/ALTNAME|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID|PRX_TLS/, "Check llm-url and the server's certificate."],
    [/CERT|UNABLE_TO_VERIFY/, "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file."],
    [/ERR_SSL|EPROTO\b/, "Check whether llm-url should start with http: or https:."],
    [/Proxy response \(40[37]\)|\(407\)/, "Check the proxy's user, password and rules, or NO_PROXY."],
    [/INVALID_(ARG|URL)|NOT_SUPPORTED/, "Check llm-token, llm-auth-header, llm-extra-headers and the proxy's URL."],
];
/** `endpoint.timeoutMs` is the only time limit. Node's own `fetch` would give up on a response after 300 seconds. */
function createFetch(endpoint) {
    let dispatcher;
    async function exchange(url, init, onSend) {
        const bytes = Buffer.from(String(init.body ?? ""));
        // undici starts to read the body once it has connected. From then on, the server may bill the request.
        function* body() {
            onSend();
            yield bytes;
        }
        dispatcher ??= endpoint.proxy ? (0,_proxy_js__WEBPACK_IMPORTED_MODULE_6__/* .proxyAgent */ .Q)(endpoint.proxy) : new undici__WEBPACK_IMPORTED_MODULE_1__.Agent();
        const response = await (0,undici__WEBPACK_IMPORTED_MODULE_1__.request)(url, {
            dispatcher,
            signal: init.signal,
            method: init.method,
            headers: { ...Object.fromEntries(new Headers(init.headers)), "content-length": String(bytes.length) },
            body: node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(body()),
            headersTimeout: 0,
            bodyTimeout: 0,
        });
        const headers = Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
        return { status: response.statusCode, headers, text: await readCapped(response.body) };
    }
    async function exchangeInTime(url, init) {
        const timeout = new AbortController();
        const late = new Error(`nothing within ${endpoint.timeoutMs / 1000}s; raise llm-timeout if the model is slow`);
        const timer = setTimeout(() => timeout.abort(late), Math.min(endpoint.timeoutMs || _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TIMER_MS */ ._, _base_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_TIMER_MS */ ._));
        let sent = false;
        const onSend = () => {
            sent = true;
        };
        try {
            const stop = init.signal ? AbortSignal.any([init.signal, timeout.signal]) : timeout.signal;
            return await untilAborted(stop, (signal) => exchange(url, { ...init, signal }, onSend));
        }
        catch (error) {
            throw networkError(error, sent, endpoint);
        }
        finally {
            clearTimeout(timer);
        }
    }
    return async (url, init = {}) => {
        const response = exchangeInTime(String(url), init);
        init.onFetch?.(response);
        const { status, headers, text } = await response;
        return new Response(text, { status, headers });
    };
}
/**
 * Rejects as soon as `signal` aborts, even if `run` ignores it, as undici does while it connects and an SDK while it
 * gets credentials. `run` is given a signal of its own, so its listeners do not pile up on a long-lived one.
 */
function untilAborted(signal, run) {
    const own = AbortSignal.any([signal]);
    return new Promise((resolve, reject) => {
        signal.throwIfAborted();
        own.onabort = () => reject(signal.reason);
        run(own).then(resolve, reject);
    }).finally(() => {
        own.onabort = null;
    });
}
async function readCapped(body) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body) {
        size += chunk.length;
        if (size > MAX_RESPONSE_BYTES)
            throw new Error(`it is over ${MAX_RESPONSE_BYTES / 2 ** 20} MiB`);
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
function networkError(error, sent, endpoint) {
    const { code = "", reason } = error;
    // An OpenSSL error has its readable text in `reason`. An `AggregateError`, for several addresses, has only a code.
    const detail = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_4__/* .hideCredentials */ .RW)(reason || (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) || code, endpoint);
    const target = `${new URL(endpoint.url).host}${endpoint.proxy ? " through the proxy" : ""}`;
    // undici reports a proxy's 407 under this code, after sending. That request never reached the model.
    if (sent && code !== "UND_ERR_INVALID_ARG") {
        const message = `No complete answer from ${target} (${detail}).`;
        return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("transient", message, { cost: "unknown", providerState: "dropped" });
    }
    const cause = `Cannot reach ${target} (${detail}).`;
    const hint = FATAL_HINTS.find(([pattern]) => pattern.test(`${code} ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`))?.[1];
    if (hint)
        return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("fatal", `${cause} ${hint}`, { cost: "nothing" });
    const message = `${cause} Check llm-url and the network.`;
    return new _model_js__WEBPACK_IMPORTED_MODULE_5__/* .ModelError */ .m("transient", message, { cost: "nothing", providerState: "unreachable" });
}


/***/ })

};
