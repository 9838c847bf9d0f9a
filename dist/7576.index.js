export const id = 7576;
export const ids = [7576];
export const modules = {

/***/ 67576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   provider: () => (/* binding */ provider)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67776);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27128);
// OpenAI's API, and any gateway or server that offers Chat Completions or Responses.


const provider = (endpoint, options) => {
    const { origin, pathname, search } = new URL(endpoint.url);
    class Client extends openai__WEBPACK_IMPORTED_MODULE_0__/* .OpenAI */ .z4 {
        /** Keeps the query as it was typed. The SDK would encode it anew, and drop a repeated key. */
        buildURL = (path) => super.buildURL(path, null) + search;
    }
    const client = new Client({
        ...options,
        baseURL: origin,
        // The SDK insists on a key, but a local server needs none.
        apiKey: endpoint.token ?? "unused",
        defaultHeaders: { authorization: null, ...(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .authHeaders */ .Pw)(endpoint) },
    });
    return (request) => client.post(pathname, request).asResponse();
};


/***/ })

};
