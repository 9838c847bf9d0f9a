export const id = 6984;
export const ids = [6984,4955];
export const modules = {

/***/ 76984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  provider: () => (/* binding */ bedrock_provider)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/headers.mjs
var internal_headers = __webpack_require__(4481);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(25064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/env.mjs
var env = __webpack_require__(44064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 65 modules
var client = __webpack_require__(7756);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/messages/messages.mjs + 4 modules
var messages = __webpack_require__(35643);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/beta.mjs + 32 modules
var beta = __webpack_require__(54584);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/version.mjs
var version = __webpack_require__(45998);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/version.mjs
var bedrock_sdk_version = __webpack_require__(33231);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/core/aws-auth.mjs + 2 modules
var aws_auth = __webpack_require__(79171);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/log.mjs
var log = __webpack_require__(26907);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/temporary-credentials.mjs
var temporary_credentials = __webpack_require__(3353);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/values.mjs
var values = __webpack_require__(65041);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/mantle-client.mjs
var __classPrivateFieldGet = (undefined && undefined.__classPrivateFieldGet) || function (receiver, state, kind, f) {
    if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a getter");
    if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot read private member from an object whose class did not declare it");
    return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
};
var __classPrivateFieldSet = (undefined && undefined.__classPrivateFieldSet) || function (receiver, state, value, kind, f) {
    if (kind === "m") throw new TypeError("Private method is not writable");
    if (kind === "a" && !f) throw new TypeError("Private accessor was defined without a setter");
    if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver)) throw new TypeError("Cannot write private member to an object whose class did not declare it");
    return (kind === "a" ? f.call(receiver, value) : f ? f.value = value : state.set(receiver, value)), value;
};
var _AnthropicBedrockMantle_instances, _AnthropicBedrockMantle_credentialsCache, _AnthropicBedrockMantle_moveUserProfileIDToBody, _AnthropicBedrockMantle_signRequest;











const DEFAULT_SERVICE_NAME = 'bedrock-mantle';
const USER_PROFILE_ID_HEADER = 'anthropic-user-profile-id';
const USER_PROFILE_ID_BODY_ENDPOINTS = new Set([
    '/v1/messages',
    '/v1/messages?beta=true',
    '/v1/messages/count_tokens',
    '/v1/messages/count_tokens?beta=true',
]);
const CREDENTIALS = {
    accepts: ['apiKey'],
    unsupportedOptionMessage: (option) => `The \`${option}\` option is not supported by AnthropicBedrockMantle; authentication uses a Bedrock API key (\`apiKey\`) or AWS credentials (SigV4).`,
};
/**
 * API Client for interfacing with the Anthropic Bedrock Mantle API.
 *
 * This client uses SigV4 authentication with the `bedrock-mantle` service name
 * and targets `https://bedrock-mantle.{region}.api.aws/anthropic`.
 *
 * Only the `messages` and `beta.messages` resources are supported.
 */
class AnthropicBedrockMantle extends client/* BaseAnthropic */.q {
    /** @internal */
    _instrumentationScope() {
        return { platform: 'bedrock', version: bedrock_sdk_version/* VERSION */.x };
    }
    /**
     * API Client for interfacing with the Anthropic Bedrock Mantle API.
     *
     * Auth is resolved by precedence: `apiKey` constructor arg > explicit AWS
     * credentials > `awsProfile` > `AWS_BEARER_TOKEN_BEDROCK` env var >
     * `AWS_ACCESS_KEY_ID`/`AWS_SECRET_ACCESS_KEY` env vars > default AWS
     * credential chain. The `authToken`, `credentials`, `config`, and `profile`
     * options throw an `AnthropicError`.
     *
     * @param {string | undefined} [opts.apiKey] - API key for Bearer token authentication.
     * @param {string | null | undefined} [opts.awsAccessKey] - AWS access key ID for SigV4 authentication.
     * @param {string | null | undefined} [opts.awsSecretAccessKey] - AWS secret access key for SigV4 authentication.
     * @param {string | null | undefined} [opts.awsSessionToken] - AWS session token for temporary credentials.
     * @param {string | undefined} [opts.awsProfile] - AWS named profile for credential resolution.
     * @param {string | undefined} [opts.awsRegion] - AWS region. Resolved by precedence: arg > `AWS_REGION` env > `AWS_DEFAULT_REGION` env.
     * @param {(() => Promise<AwsCredentialIdentityProvider>) | null} [opts.providerChainResolver] - Custom provider chain resolver for AWS credentials.
     * @param {string} [opts.baseURL=process.env['ANTHROPIC_BEDROCK_MANTLE_BASE_URL'] ?? https://bedrock-mantle.{awsRegion}.api.aws/anthropic] - Override the default base URL for the API.
     * @param {number} [opts.timeout=10 minutes] - The maximum amount of time (in milliseconds) the client will wait for a response before timing out.
     * @param {MergedRequestInit} [opts.fetchOptions] - Additional `RequestInit` options to be passed to `fetch` calls.
     * @param {Fetch} [opts.fetch] - Specify a custom `fetch` function implementation.
     * @param {number} [opts.maxRetries=2] - The maximum number of times the client will retry a request.
     * @param {HeadersLike} opts.defaultHeaders - Default headers to include with every request to the API.
     * @param {Record<string, string | undefined>} opts.defaultQuery - Default query parameters to include with every request to the API.
     * @param {boolean} [opts.dangerouslyAllowBrowser=false] - By default, client-side use of this library is not allowed, as it risks exposing your secret API credentials to attackers.
     * @param {boolean} [opts.skipAuth=false] - Skip authentication for requests. This is useful when you have a gateway or proxy that handles authentication on your behalf.
     */
    constructor({ awsRegion, baseURL, apiKey, awsAccessKey = null, awsSecretAccessKey = null, awsSessionToken = null, awsProfile, providerChainResolver = null, skipAuth = false, ...opts } = {}) {
        (0,values/* rejectUnsupportedCredentials */.XH)(opts, CREDENTIALS);
        // Region resolution: arg > AWS_REGION env > AWS_DEFAULT_REGION env
        const resolvedRegion = awsRegion ?? (0,env/* readEnv */.s)('AWS_REGION') ?? (0,env/* readEnv */.s)('AWS_DEFAULT_REGION');
        const resolvedBaseURL = baseURL ??
            (0,env/* readEnv */.s)('ANTHROPIC_BEDROCK_MANTLE_BASE_URL') ??
            (resolvedRegion ? `https://bedrock-mantle.${resolvedRegion}.api.aws/anthropic` : undefined);
        if (!resolvedBaseURL) {
            throw new error/* AnthropicError */.pJ('No AWS region or base URL found. Set `awsRegion` in the constructor, the `AWS_REGION` / `AWS_DEFAULT_REGION` environment variable, or provide a `baseURL` / `ANTHROPIC_BEDROCK_MANTLE_BASE_URL` environment variable.');
        }
        // Precedence-based auth resolution:
        // 1. apiKey constructor arg
        // 2. awsAccessKey/awsSecretAccessKey constructor args (SigV4)
        // 3. awsProfile constructor arg (SigV4)
        // 4. AWS_BEARER_TOKEN_BEDROCK env var, unless `apiKey` is `null`: that clears
        //    the key, as in `withOptions({ apiKey: null })`
        // 5. Default AWS credential chain (SigV4)
        const hasExplicitApiKey = apiKey != null;
        const hasPartialAwsCreds = (awsAccessKey != null) !== (awsSecretAccessKey != null);
        if (hasPartialAwsCreds) {
            throw new error/* AnthropicError */.pJ('`awsAccessKey` and `awsSecretAccessKey` must be provided together. You provided only one.');
        }
        const hasExplicitAwsCreds = awsAccessKey != null && awsSecretAccessKey != null;
        const hasAwsProfile = awsProfile != null;
        let resolvedApiKey;
        if (hasExplicitApiKey) {
            resolvedApiKey = apiKey;
        }
        else if (apiKey === undefined && !hasExplicitAwsCreds && !hasAwsProfile) {
            resolvedApiKey = (0,env/* readEnv */.s)('AWS_BEARER_TOKEN_BEDROCK') ?? undefined;
        }
        super({
            apiKey: resolvedApiKey ?? null,
            authToken: null,
            baseURL: resolvedBaseURL,
            ...opts,
        });
        _AnthropicBedrockMantle_instances.add(this);
        /** @internal */
        this._genAIProviderName = 'aws.bedrock';
        this.messages = new messages/* Messages */.B2(this);
        this.beta = makeMantleBetaResource(this);
        this.skipAuth = false;
        _AnthropicBedrockMantle_credentialsCache.set(this, new temporary_credentials/* TemporaryCredentialsCache */.s());
        this.awsRegion = resolvedRegion;
        this.awsAccessKey = awsAccessKey;
        this.awsSecretAccessKey = awsSecretAccessKey;
        this.awsSessionToken = awsSessionToken;
        this.awsProfile = awsProfile ?? null;
        this.providerChainResolver = providerChainResolver;
        this.skipAuth = skipAuth;
        this._useSigV4 = resolvedApiKey == null;
    }
    /**
     * Create a new client instance re-using the same options given to the
     * current client, including the AWS ones, with optional overriding.
     */
    withOptions(options) {
        // AWS credentials are replaced as a whole, so that new keys are never
        // signed with the old session token.
        const replacesAWSCredentials = options.awsAccessKey != null ||
            options.awsSecretAccessKey != null ||
            options.awsSessionToken != null ||
            options.awsProfile != null ||
            options.providerChainResolver != null;
        const client = super.withOptions({
            awsRegion: this.awsRegion,
            skipAuth: this.skipAuth,
            ...(replacesAWSCredentials ?
                {}
                : {
                    awsAccessKey: this.awsAccessKey,
                    awsSecretAccessKey: this.awsSecretAccessKey,
                    awsSessionToken: this.awsSessionToken,
                    awsProfile: this.awsProfile ?? undefined,
                    providerChainResolver: this.providerChainResolver,
                }),
            ...options,
        });
        __classPrivateFieldSet(client, _AnthropicBedrockMantle_credentialsCache, __classPrivateFieldGet(this, _AnthropicBedrockMantle_credentialsCache, "f"), "f");
        return client;
    }
    async authHeaders(opts) {
        if (this.skipAuth) {
            return undefined;
        }
        if (!this._useSigV4) {
            // API key / bearer token mode — use Authorization: Bearer header
            return (0,internal_headers/* buildHeaders */.db)([{ Authorization: `Bearer ${this.apiKey}` }]);
        }
        // SigV4 mode — auth is handled in prepareRequest since it needs the full request
        return undefined;
    }
    validateHeaders() {
        // Auth validation is handled in the constructor and the backend middleware
    }
    // Auth is the Mantle API key or SigV4 only; never resolve unrelated local
    // Anthropic credentials (which could also supply a base URL).
    _shouldResolveDefaultCredentials() {
        return false;
    }
    getUserAgent() {
        return `AnthropicBedrockMantle/JS ${version/* VERSION */.x}`;
    }
    backendMiddleware() {
        return [
            async (request, next, ctx) => {
                const response = await next(await __classPrivateFieldGet(this, _AnthropicBedrockMantle_instances, "m", _AnthropicBedrockMantle_signRequest).call(this, __classPrivateFieldGet(this, _AnthropicBedrockMantle_instances, "m", _AnthropicBedrockMantle_moveUserProfileIDToBody).call(this, request, ctx.options)));
                if (response.status === 401 || response.status === 403) {
                    __classPrivateFieldGet(this, _AnthropicBedrockMantle_credentialsCache, "f").invalidate();
                }
                return response;
            },
        ];
    }
}
_AnthropicBedrockMantle_credentialsCache = new WeakMap(), _AnthropicBedrockMantle_instances = new WeakSet(), _AnthropicBedrockMantle_moveUserProfileIDToBody = function _AnthropicBedrockMantle_moveUserProfileIDToBody(request, options) {
    if (options?.method !== 'post' || !USER_PROFILE_ID_BODY_ENDPOINTS.has(options.path)) {
        return request;
    }
    const headers = new Headers(request.headers);
    const userProfileID = headers.get(USER_PROFILE_ID_HEADER);
    if (userProfileID == null || typeof request.body !== 'string') {
        return request;
    }
    const body = (0,values/* safeJSON */.ml)(request.body);
    if (!(0,values/* isObj */.sA)(body)) {
        return request;
    }
    headers.delete(USER_PROFILE_ID_HEADER);
    return { ...request, headers, body: JSON.stringify({ user_profile_id: userProfileID, ...body }) };
}, _AnthropicBedrockMantle_signRequest = 
/**
 * SigV4-signs the request. Runs inside the user middleware chain, so the
 * signature always covers the final, middleware-mutated request.
 */
async function _AnthropicBedrockMantle_signRequest(request) {
    if (this.skipAuth || !this._useSigV4) {
        return request;
    }
    const regionName = this.awsRegion;
    if (!regionName) {
        throw new error/* AnthropicError */.pJ('No AWS region found. Set `awsRegion` in the constructor or the `AWS_REGION` / `AWS_DEFAULT_REGION` environment variable.');
    }
    const headers = await (0,aws_auth/* getAuthHeaders */.z)(request, {
        url: request.url,
        regionName,
        serviceName: DEFAULT_SERVICE_NAME,
        awsAccessKey: this.awsAccessKey,
        awsSecretAccessKey: this.awsSecretAccessKey,
        awsSessionToken: this.awsSessionToken,
        awsProfile: this.awsProfile,
        providerChainResolver: this.providerChainResolver,
        logger: (0,log/* loggerFor */.WG)(this),
        credentialsCache: __classPrivateFieldGet(this, _AnthropicBedrockMantle_credentialsCache, "f"),
    });
    // Signed headers take precedence: the signature must match what goes
    // over the wire, so it can't be overridden by other header sources.
    return { ...request, headers: (0,internal_headers/* buildHeaders */.db)([request.headers, headers]).values };
};
function makeMantleBetaResource(client) {
    const { messages } = new beta/* Beta */.jc(client);
    return { messages };
}
//# sourceMappingURL=mantle-client.mjs.map
// EXTERNAL MODULE: ./lib/model/providers/provider.js
var provider = __webpack_require__(34955);
;// CONCATENATED MODULE: ./lib/model/providers/bedrock.js
// Claude in Amazon Bedrock, over the Messages API of its `bedrock-mantle` endpoint.


const bedrock_provider = ({ url, cloud }, options, { token, keys }) => {
    const client = new AnthropicBedrockMantle({
        ...options,
        baseURL: url,
        awsRegion: cloud?.region,
        apiKey: token ?? null,
        awsAccessKey: keys?.accessKeyId,
        awsSecretAccessKey: keys?.secretAccessKey,
        awsSessionToken: keys?.sessionToken,
    });
    return (request) => client.post(provider.MESSAGES_PATH, request).asResponse();
};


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
