export const id = 6816;
export const ids = [6816];
export const modules = {

/***/ 26816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
/* harmony import */ var _azure_core_rest_pipeline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54918);
/* harmony import */ var _azure_identity__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23952);


const logIn = async (login, ports) => {
    const credential = login.app ? await appCredential(login.app, login, ports) : machineCredential(login);
    const granted = await credential.getToken(login.scope);
    return { token: granted?.token, expiresAt: granted?.expiresOnTimestamp };
};
async function appCredential({ tenantId, clientId, clientSecret }, { authorityHost }, { idToken, fetch }) {
    const options = {
        authorityHost,
        // Discovery would ask the public cloud about any other authority.
        disableInstanceDiscovery: true,
        httpClient: httpClient(fetch),
        retryOptions: { maxRetries: 0 },
    };
    if (clientSecret)
        return new _azure_identity__WEBPACK_IMPORTED_MODULE_1__/* .ClientSecretCredential */ .HC(tenantId, clientId, clientSecret, options);
    const assertion = await idToken();
    return new _azure_identity__WEBPACK_IMPORTED_MODULE_1__/* .ClientAssertionCredential */ .XI(tenantId, clientId, async () => assertion, options);
}
function httpClient(fetch) {
    return {
        async sendRequest(request) {
            const { url, method, headers, body } = request;
            const response = await fetch(url, { method, headers: headers.toJSON(), body: body });
            const received = (0,_azure_core_rest_pipeline__WEBPACK_IMPORTED_MODULE_0__/* .createHttpHeaders */ .Nc)(Object.fromEntries(response.headers));
            return { request, status: response.status, headers: received, bodyAsText: await response.text() };
        },
    };
}
/** `azure/login` logs the CLI in. That goes first, because a runner that is a VM may have an identity of its own. */
function machineCredential({ clientId }) {
    // Without the probe, a machine outside Azure would wait for the metadata service until the login times out.
    const managed = { clientId, sendProbeRequest: true };
    return new _azure_identity__WEBPACK_IMPORTED_MODULE_1__/* .ChainedTokenCredential */ .Rk(new _azure_identity__WEBPACK_IMPORTED_MODULE_1__/* .AzureCliCredential */ .nG(), new _azure_identity__WEBPACK_IMPORTED_MODULE_1__/* .ManagedIdentityCredential */ .NC(managed));
}


/***/ })

};
