export const id = 6408;
export const ids = [6408];
export const modules = {

/***/ 96408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   logIn: () => (/* binding */ logIn)
/* harmony export */ });
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(492);

const SCOPES = ["https://www.googleapis.com/auth/cloud-platform"];
const logIn = async (login, ports) => {
    const client = await clientFor(login, ports);
    client.transporter.defaults.fetchImplementation = ports.fetch;
    // The library gives the token exchange a transporter of its own, and no option reaches that one.
    if ("stsCredential" in client)
        Object.assign(client.stsCredential, { transporter: client.transporter });
    const { token } = await client.getAccessToken();
    return {
        token: token ?? undefined,
        headers: client.quotaProjectId ? { "x-goog-user-project": client.quotaProjectId } : undefined,
        expiresAt: client.credentials.expiry_date ?? undefined,
    };
};
async function clientFor({ credentials, federation }, { idToken }) {
    // Given no project, the library would look one up, which takes a permission that a review does not need.
    if (!federation)
        return new google_auth_library__WEBPACK_IMPORTED_MODULE_0__.GoogleAuth({ credentials, scopes: SCOPES, projectId: "unused" }).getClient();
    return new google_auth_library__WEBPACK_IMPORTED_MODULE_0__.IdentityPoolClient({
        audience: federation.audience,
        token_url: federation.tokenUrl,
        service_account_impersonation_url: federation.impersonationUrl,
        subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
        subject_token_supplier: { getSubjectToken: idToken },
        scopes: SCOPES,
    });
}


/***/ })

};
