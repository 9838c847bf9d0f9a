export const id = 907;
export const ids = [907];
export const modules = {

/***/ 40907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preview: () => (/* binding */ preview)
/* harmony export */ });
/* harmony import */ var _pool_estimate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93554);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39435);
/* harmony import */ var _shard_share_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77375);



/** What `review` would do with the same options, found by the same code and with no model. */
async function preview(args, job, git) {
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .openScope */ .P)(args, job, git);
    return {
        files: (0,_shard_share_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionOf */ .Wm)(scope).map(({ change, exclusion }) => ({
            path: change.path,
            old_path: change.oldPath,
            status: change.whole ? "whole" : change.status,
            insertions: change.insertions,
            deletions: change.deletions,
            will_review: !exclusion && !change.unreadable,
            exclude_reason: exclusion ?? change.unreadable,
        })),
        estimated_tokens: (0,_pool_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateUnits */ .cM)(scope.share, args.effort),
        warnings: scope.rules.warnings,
    };
}


/***/ })

};
