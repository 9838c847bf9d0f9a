export const id = 4096;
export const ids = [4096];
export const modules = {

/***/ 24096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   provider: () => (/* binding */ provider)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7756);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27128);
// Anthropic's API, and any gateway or server that offers the Messages API.


const provider = (endpoint, options) => {
    const { origin, pathname, search } = new URL(endpoint.url);
    class Client extends _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_1__/* .Anthropic */ .N {
        /** Keeps the query as it was typed. The SDK would encode it anew, and drop a repeated key. */
        buildURL = (path) => super.buildURL(path, null) + search;
    }
    const client = new Client({
        ...options,
        baseURL: origin,
        // Without a key, the SDK would look for one in profile files.
        apiKey: endpoint.token ?? "unused",
        defaultHeaders: { authorization: null, ...(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .authHeaders */ .Pw)(endpoint) },
    });
    // `messages.create` would print to the console on every call to a deprecated model.
    return (request) => client.post(pathname, request).asResponse();
};


/***/ })

};
