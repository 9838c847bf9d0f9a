export const id = 8692;
export const ids = [8692];
export const modules = {

/***/ 48692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preview: () => (/* binding */ preview)
/* harmony export */ });
/* harmony import */ var _result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47760);
/* harmony import */ var _select_effort_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96864);
/* harmony import */ var _select_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98300);
/* harmony import */ var _select_shards_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89707);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6664);
/* harmony import */ var _read_diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45327);






/** What `review` would do with the same options, found by the same code and with no model. */
async function preview(args, job, git) {
    const { repo, settings } = await (0,_read_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .readDiff */ .i)(args, job, git);
    const plan = await (0,_select_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planReview */ .K)(args, repo, settings);
    // A guideline that cannot be read is warned of when it is first asked for.
    await Promise.all(plan.units.map((unit) => settings.guidelinesFor((0,_select_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(unit))));
    return {
        files: (0,_select_shards_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionOf */ .Wm)(plan).map(({ change, exclusion, evidence }) => ({
            path: change.path,
            old_path: change.oldPath,
            status: change.whole ? "whole" : change.status,
            insertions: change.insertions,
            deletions: change.deletions,
            will_review: !exclusion && !change.unreadable,
            exclude_reason: exclusion ?? change.unreadable,
            exclude_detail: evidence,
        })),
        estimated_tokens: (0,_select_effort_js__WEBPACK_IMPORTED_MODULE_1__/* .likelyTokens */ .Rn)(plan.share.map((unit) => (0,_select_effort_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateUnit */ .fN)(unit, args.effort))),
        warnings: [...plan.warnings, ...(0,_result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .contentWarnings */ .lF)(plan.selection)],
    };
}


/***/ })

};
