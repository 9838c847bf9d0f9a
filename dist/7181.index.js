export const id = 7181;
export const ids = [7181];
export const modules = {

/***/ 7181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
/* harmony import */ var openai_auth_workload_identity_auth__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12120);

/** The SDK does not tell when the token expires, so it is renewed when it is refused. */
const logIn = async ({ mapping, tokenUrl }, { fetch, idToken }) => {
    const identity = { ...mapping, provider: { tokenType: "jwt", getToken: idToken } };
    const auth = new openai_auth_workload_identity_auth__WEBPACK_IMPORTED_MODULE_0__/* .WorkloadIdentityAuth */ ._(identity, (url, init) => fetch(tokenUrl ?? url, init));
    return { token: await auth.getToken() };
};


/***/ })

};
