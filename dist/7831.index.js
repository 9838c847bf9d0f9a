export const id = 7831;
export const ids = [7831];
export const modules = {

/***/ 87831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31490);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);


const logIn = async ({ rule, baseURL }, { fetch, idToken }) => {
    const exchange = (0,_anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_0__/* .oidcFederationProvider */ .g)({ ...rule, baseURL, fetch, identityTokenProvider: idToken });
    const { token, expiresAt } = await exchange();
    return {
        token,
        headers: { "anthropic-beta": _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_1__/* .OAUTH_API_BETA_HEADER */ .E8 },
        expiresAt: expiresAt ? expiresAt * 1000 : undefined,
    };
};


/***/ })

};
