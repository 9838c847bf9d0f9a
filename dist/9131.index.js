export const id = 9131;
export const ids = [9131];
export const modules = {

/***/ 19131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ AnthropicBedrock)
});

// UNUSED EXPORTS: BaseAnthropic

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 65 modules
var client = __webpack_require__(7756);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/messages/messages.mjs + 4 modules
var messages = __webpack_require__(35643);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/beta.mjs + 32 modules
var beta = __webpack_require__(54584);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/resource.mjs
var resource = __webpack_require__(92830);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/pagination.mjs
var pagination = __webpack_require__(21154);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/headers.mjs
var headers = __webpack_require__(33546);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/tracing.mjs + 1 modules
var tracing = __webpack_require__(1414);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/path.mjs
var path = __webpack_require__(79567);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/agents/versions.mjs





class BedrockVersions extends resource/* APIResource */.h {
    /**
     * List Agent Versions
     */
    list(agentID, params = {}, options) {
        const { betas, ...query } = params ?? {};
        return this._client.getAPIList((0,path/* path */.Ae) `/v1/agents/${agentID}/versions`, (pagination/* PageCursor */.ak), {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.versions.list', options, {
                route: '/v1/agents/{agent_id}/versions',
                queryParams: ['limit', 'page'],
                attributes: { 'gen_ai.agent.id': agentID },
            }),
        });
    }
}
//# sourceMappingURL=versions.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/agents/agents.mjs







var BedrockAgents = /* @__PURE__ */ (() => {
    class BedrockAgents extends resource/* APIResource */.h {
        constructor() {
            super(...arguments);
            this.versions = new BedrockVersions(this._client);
        }
        /**
         * Create Agent
         */
        create(params, options) {
            const { betas, ...body } = params;
            return this._client.post('/v1/agents', {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.create', options, {
                    route: '/v1/agents',
                    createdIDAttribute: 'gen_ai.agent.id',
                }),
            });
        }
        /**
         * Get Agent
         */
        retrieve(agentID, params = {}, options) {
            const { betas, ...query } = params ?? {};
            return this._client.get((0,path/* path */.Ae) `/v1/agents/${agentID}`, {
                query,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.retrieve', options, {
                    route: '/v1/agents/{agent_id}',
                    queryParams: ['version'],
                    attributes: { 'gen_ai.agent.id': agentID },
                }),
            });
        }
        /**
         * Update Agent
         */
        update(agentID, params, options) {
            const { betas, ...body } = params;
            return this._client.post((0,path/* path */.Ae) `/v1/agents/${agentID}`, {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.update', options, {
                    route: '/v1/agents/{agent_id}',
                    attributes: { 'gen_ai.agent.id': agentID },
                }),
            });
        }
        /**
         * List Agents
         */
        list(params = {}, options) {
            const { betas, ...query } = params ?? {};
            return this._client.getAPIList('/v1/agents', (pagination/* PageCursor */.ak), {
                query,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.list', options, {
                    route: '/v1/agents',
                    queryParams: ['created_at[gte]', 'created_at[lte]', 'include_archived', 'limit', 'page'],
                }),
            });
        }
        /**
         * Archive Agent
         */
        archive(agentID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.post((0,path/* path */.Ae) `/v1/agents/${agentID}/archive`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.agents.archive', options, {
                    route: '/v1/agents/{agent_id}/archive',
                    attributes: { 'gen_ai.agent.id': agentID },
                }),
            });
        }
    }
    BedrockAgents.BedrockVersions = BedrockVersions;
    return BedrockAgents;
})();
//# sourceMappingURL=agents.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/memory-stores/memories.mjs





class BedrockMemories extends resource/* APIResource */.h {
    /**
     * Create a Memory
     */
    create(memoryStoreID, params, options) {
        const { view, betas, ...body } = params;
        return this._client.post((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}/memories`, {
            query: { view },
            body,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memories.create', options, {
                route: '/v1/memory_stores/{memory_store_id}/memories',
                queryParams: ['view'],
                attributes: { 'gen_ai.memory.store.id': memoryStoreID },
                createdIDAttribute: 'gen_ai.memory.record.id',
            }),
        });
    }
    /**
     * Retrieve a Memory
     */
    retrieve(memoryID, params, options) {
        const { memory_store_id, betas, ...query } = params;
        return this._client.get((0,path/* path */.Ae) `/v1/memory_stores/${memory_store_id}/memories/${memoryID}`, {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memories.retrieve', options, {
                route: '/v1/memory_stores/{memory_store_id}/memories/{memory_id}',
                queryParams: ['view'],
                attributes: { 'gen_ai.memory.store.id': memory_store_id, 'gen_ai.memory.record.id': memoryID },
            }),
        });
    }
    /**
     * Update a Memory
     */
    update(memoryID, params, options) {
        const { memory_store_id, view, betas, ...body } = params;
        return this._client.post((0,path/* path */.Ae) `/v1/memory_stores/${memory_store_id}/memories/${memoryID}`, {
            query: { view },
            body,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memories.update', options, {
                route: '/v1/memory_stores/{memory_store_id}/memories/{memory_id}',
                queryParams: ['view'],
                attributes: { 'gen_ai.memory.store.id': memory_store_id, 'gen_ai.memory.record.id': memoryID },
            }),
        });
    }
    /**
     * List Memories
     */
    list(memoryStoreID, params = {}, options) {
        const { betas, ...query } = params ?? {};
        return this._client.getAPIList((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}/memories`, (pagination/* PageCursor */.ak), {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memories.list', options, {
                route: '/v1/memory_stores/{memory_store_id}/memories',
                queryParams: ['depth', 'limit', 'page', 'path_prefix', 'view'],
                contentQueryParams: ['page'],
                attributes: { 'gen_ai.memory.store.id': memoryStoreID },
            }),
        });
    }
    /**
     * Delete a Memory
     */
    delete(memoryID, params, options) {
        const { memory_store_id, expected_content_sha256, betas } = params;
        return this._client.delete((0,path/* path */.Ae) `/v1/memory_stores/${memory_store_id}/memories/${memoryID}`, {
            query: { expected_content_sha256 },
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memories.delete', options, {
                route: '/v1/memory_stores/{memory_store_id}/memories/{memory_id}',
                queryParams: ['expected_content_sha256'],
                attributes: { 'gen_ai.memory.store.id': memory_store_id, 'gen_ai.memory.record.id': memoryID },
            }),
        });
    }
}
//# sourceMappingURL=memories.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/memory-stores/memory-versions.mjs





class BedrockMemoryVersions extends resource/* APIResource */.h {
    /**
     * Retrieve a Memory Version
     */
    retrieve(memoryVersionID, params, options) {
        const { memory_store_id, betas, ...query } = params;
        return this._client.get((0,path/* path */.Ae) `/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}`, {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memory_versions.retrieve', options, {
                route: '/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}',
                queryParams: ['view'],
                attributes: {
                    'gen_ai.memory.store.id': memory_store_id,
                    'anthropic.memory_store.memory_version.id': memoryVersionID,
                },
            }),
        });
    }
    /**
     * List Memory Versions
     */
    list(memoryStoreID, params = {}, options) {
        const { betas, ...query } = params ?? {};
        return this._client.getAPIList((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}/memory_versions`, (pagination/* PageCursor */.ak), {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memory_versions.list', options, {
                route: '/v1/memory_stores/{memory_store_id}/memory_versions',
                queryParams: [
                    'created_at[gte]',
                    'created_at[lte]',
                    'created_by_me',
                    'limit',
                    'memory_id',
                    'operation',
                    'page',
                    'session_id',
                    'session_thread_id',
                    'tool_use_id',
                    'view',
                ],
                attributes: { 'gen_ai.memory.store.id': memoryStoreID },
            }),
        });
    }
    /**
     * Redact a Memory Version
     */
    redact(memoryVersionID, params, options) {
        const { memory_store_id, betas } = params;
        return this._client.post((0,path/* path */.Ae) `/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}/redact`, {
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.memory_versions.redact', options, {
                route: '/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}/redact',
                attributes: {
                    'gen_ai.memory.store.id': memory_store_id,
                    'anthropic.memory_store.memory_version.id': memoryVersionID,
                },
            }),
        });
    }
}
//# sourceMappingURL=memory-versions.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/memory-stores/memory-stores.mjs









var BedrockMemoryStores = /* @__PURE__ */ (() => {
    class BedrockMemoryStores extends resource/* APIResource */.h {
        constructor() {
            super(...arguments);
            this.memories = new BedrockMemories(this._client);
            this.memoryVersions = new BedrockMemoryVersions(this._client);
        }
        /**
         * Create a Memory Store
         */
        create(params, options) {
            const { betas, ...body } = params;
            return this._client.post('/v1/memory_stores', {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.create', options, {
                    route: '/v1/memory_stores',
                    createdIDAttribute: 'gen_ai.memory.store.id',
                }),
            });
        }
        /**
         * Retrieve a Memory Store
         */
        retrieve(memoryStoreID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.get((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.retrieve', options, {
                    route: '/v1/memory_stores/{memory_store_id}',
                    attributes: { 'gen_ai.memory.store.id': memoryStoreID },
                }),
            });
        }
        /**
         * Update a Memory Store
         */
        update(memoryStoreID, params, options) {
            const { betas, ...body } = params;
            return this._client.post((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}`, {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.update', options, {
                    route: '/v1/memory_stores/{memory_store_id}',
                    attributes: { 'gen_ai.memory.store.id': memoryStoreID },
                }),
            });
        }
        /**
         * List Memory Stores
         */
        list(params = {}, options) {
            const { betas, ...query } = params ?? {};
            return this._client.getAPIList('/v1/memory_stores', (pagination/* PageCursor */.ak), {
                query,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.list', options, {
                    route: '/v1/memory_stores',
                    queryParams: [
                        'created_at[gte]',
                        'created_at[lte]',
                        'created_by_me',
                        'include_archived',
                        'limit',
                        'page',
                    ],
                }),
            });
        }
        /**
         * Delete a Memory Store
         */
        delete(memoryStoreID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.delete((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.delete', options, {
                    route: '/v1/memory_stores/{memory_store_id}',
                    attributes: { 'gen_ai.memory.store.id': memoryStoreID },
                }),
            });
        }
        /**
         * Archive a Memory Store
         */
        archive(memoryStoreID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.post((0,path/* path */.Ae) `/v1/memory_stores/${memoryStoreID}/archive`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.memory_stores.archive', options, {
                    route: '/v1/memory_stores/{memory_store_id}/archive',
                    attributes: { 'gen_ai.memory.store.id': memoryStoreID },
                }),
            });
        }
    }
    BedrockMemoryStores.BedrockMemories = BedrockMemories;
    BedrockMemoryStores.BedrockMemoryVersions = BedrockMemoryVersions;
    return BedrockMemoryStores;
})();
//# sourceMappingURL=memory-stores.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/sessions/events.mjs





class BedrockEvents extends resource/* APIResource */.h {
    /**
     * Lists the session's events. The result of a built-in tool call can be a
     * `user.tool_result` event or an `agent.tool_result` event, so handle both.
     */
    list(sessionID, params = {}, options) {
        const { betas, ...query } = params ?? {};
        return this._client.getAPIList((0,path/* path */.Ae) `/v1/sessions/${sessionID}/events`, (pagination/* PageCursor */.ak), {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.events.list', options, {
                route: '/v1/sessions/{session_id}/events',
                queryParams: [
                    'created_at[gt]',
                    'created_at[gte]',
                    'created_at[lt]',
                    'created_at[lte]',
                    'limit',
                    'order',
                    'page',
                    'types',
                ],
                attributes: { 'anthropic.session.id': sessionID },
            }),
        });
    }
    /**
     * Sends events to the session. Unless it holds only `user.interrupt` events, the
     * request tries to start the session's sandbox if none is running. In a session
     * that has an `s3_mount` or `s3_object` resource, the request does not wait for
     * the sandbox: if the sandbox does not start, the request still succeeds. In such
     * a session, `session.error` events report a failed mount or copy, or a
     * `working_directory` that cannot be created, and can report other causes.
     * Messages the session accepted are kept if the sandbox does not start, so do not
     * send them again. In a session with no S3 resource and no S3 skills folder, the
     * request can wait for the sandbox and fail if it does not start.
     */
    send(sessionID, params, options) {
        const { betas, ...body } = params;
        return this._client.post((0,path/* path */.Ae) `/v1/sessions/${sessionID}/events`, {
            body,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.events.send', options, {
                route: '/v1/sessions/{session_id}/events',
                attributes: { 'anthropic.session.id': sessionID },
            }),
        });
    }
    /**
     * Streams the session's events. The result of a built-in tool call can be a
     * `user.tool_result` event or an `agent.tool_result` event, so handle both.
     */
    stream(sessionID, params = {}, options) {
        const { betas, ...query } = params ?? {};
        return this._client.get((0,path/* path */.Ae) `/v1/sessions/${sessionID}/events/stream`, {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            stream: true,
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.events.stream', options, {
                route: '/v1/sessions/{session_id}/events/stream',
                queryParams: ['event_deltas'],
                attributes: { 'anthropic.session.id': sessionID },
            }),
        });
    }
}
//# sourceMappingURL=events.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/sessions/threads/events.mjs





class events_BedrockEvents extends resource/* APIResource */.h {
    /**
     * Lists the thread's events. The result of a built-in tool call can be a
     * `user.tool_result` event or an `agent.tool_result` event, so handle both.
     */
    list(threadID, params, options) {
        const { session_id, betas, ...query } = params;
        return this._client.getAPIList((0,path/* path */.Ae) `/v1/sessions/${session_id}/threads/${threadID}/events`, (pagination/* PageCursor */.ak), {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.threads.events.list', options, {
                route: '/v1/sessions/{session_id}/threads/{thread_id}/events',
                queryParams: ['limit', 'page'],
                attributes: { 'anthropic.session.id': session_id, 'anthropic.session.thread.id': threadID },
            }),
        });
    }
    /**
     * Streams the thread's events. The result of a built-in tool call can be a
     * `user.tool_result` event or an `agent.tool_result` event, so handle both.
     */
    stream(threadID, params, options) {
        const { session_id, betas, ...query } = params;
        return this._client.get((0,path/* path */.Ae) `/v1/sessions/${session_id}/threads/${threadID}/stream`, {
            query,
            ...options,
            headers: (0,headers/* buildHeaders */.db)([
                { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                options?.headers,
            ]),
            stream: true,
            __qualifiers: { beta: 'true', bedrock: 'true' },
            __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.threads.events.stream', options, {
                route: '/v1/sessions/{session_id}/threads/{thread_id}/stream',
                queryParams: ['event_deltas'],
                attributes: { 'anthropic.session.id': session_id, 'anthropic.session.thread.id': threadID },
            }),
        });
    }
}
//# sourceMappingURL=events.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/sessions/threads/threads.mjs







var BedrockThreads = /* @__PURE__ */ (() => {
    class BedrockThreads extends resource/* APIResource */.h {
        constructor() {
            super(...arguments);
            this.events = new events_BedrockEvents(this._client);
        }
        /**
         * Get Session Thread
         */
        retrieve(threadID, params, options) {
            const { session_id, betas } = params;
            return this._client.get((0,path/* path */.Ae) `/v1/sessions/${session_id}/threads/${threadID}`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.threads.retrieve', options, {
                    route: '/v1/sessions/{session_id}/threads/{thread_id}',
                    attributes: { 'anthropic.session.id': session_id, 'anthropic.session.thread.id': threadID },
                }),
            });
        }
        /**
         * List Session Threads
         */
        list(sessionID, params = {}, options) {
            const { betas, ...query } = params ?? {};
            return this._client.getAPIList((0,path/* path */.Ae) `/v1/sessions/${sessionID}/threads`, (pagination/* PageCursor */.ak), {
                query,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.threads.list', options, {
                    route: '/v1/sessions/{session_id}/threads',
                    queryParams: ['limit', 'page'],
                    attributes: { 'anthropic.session.id': sessionID },
                }),
            });
        }
        /**
         * Archive Session Thread
         */
        archive(threadID, params, options) {
            const { session_id, betas } = params;
            return this._client.post((0,path/* path */.Ae) `/v1/sessions/${session_id}/threads/${threadID}/archive`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.threads.archive', options, {
                    route: '/v1/sessions/{session_id}/threads/{thread_id}/archive',
                    attributes: { 'anthropic.session.id': session_id, 'anthropic.session.thread.id': threadID },
                }),
            });
        }
    }
    BedrockThreads.BedrockEvents = events_BedrockEvents;
    return BedrockThreads;
})();
//# sourceMappingURL=threads.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/sessions/sessions.mjs









var BedrockSessions = /* @__PURE__ */ (() => {
    class BedrockSessions extends resource/* APIResource */.h {
        constructor() {
            super(...arguments);
            this.events = new BedrockEvents(this._client);
            this.threads = new BedrockThreads(this._client);
        }
        /**
         * Creates a session. In a session that has an `s3_mount` or `s3_object` resource,
         * a request with `initial_events` tries to start the sandbox and does not wait for
         * it: if the sandbox does not start, the session is still created. In such a
         * session, `session.error` events report a failed mount or copy, or a
         * `working_directory` that cannot be created, and can report other causes.
         * Messages the session accepted in `initial_events` are kept if the sandbox does
         * not start, so do not send them again. In a session with no S3 resource and no S3
         * skills folder, a request with `initial_events` can wait for the sandbox and fail
         * if it does not start.
         */
        create(params, options) {
            const { betas, ...body } = params;
            const request = {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
            };
            return this._client.post('/v1/sessions', {
                ...request,
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.create', options, {
                    route: '/v1/sessions',
                    createdIDAttribute: 'anthropic.session.id',
                    request,
                }),
            });
        }
        /**
         * Get Session
         */
        retrieve(sessionID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.get((0,path/* path */.Ae) `/v1/sessions/${sessionID}`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.retrieve', options, {
                    route: '/v1/sessions/{session_id}',
                    attributes: { 'anthropic.session.id': sessionID },
                }),
            });
        }
        /**
         * Update Session
         */
        update(sessionID, params, options) {
            const { betas, ...body } = params;
            return this._client.post((0,path/* path */.Ae) `/v1/sessions/${sessionID}`, {
                body,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.update', options, {
                    route: '/v1/sessions/{session_id}',
                    attributes: { 'anthropic.session.id': sessionID },
                }),
            });
        }
        /**
         * List Sessions
         */
        list(params = {}, options) {
            const { betas, ...query } = params ?? {};
            return this._client.getAPIList('/v1/sessions', (pagination/* BidirectionalPageCursor */.vH), {
                query,
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.list', options, {
                    route: '/v1/sessions',
                    queryParams: [
                        'agent_id',
                        'agent_version',
                        'created_at[gt]',
                        'created_at[gte]',
                        'created_at[lt]',
                        'created_at[lte]',
                        'created_by_me',
                        'include_archived',
                        'limit',
                        'memory_store_id',
                        'order',
                        'page',
                        'statuses',
                    ],
                }),
            });
        }
        /**
         * Delete Session
         */
        delete(sessionID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.delete((0,path/* path */.Ae) `/v1/sessions/${sessionID}`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.delete', options, {
                    route: '/v1/sessions/{session_id}',
                    attributes: { 'anthropic.session.id': sessionID },
                }),
            });
        }
        /**
         * Archive Session
         */
        archive(sessionID, params = {}, options) {
            const { betas } = params ?? {};
            return this._client.post((0,path/* path */.Ae) `/v1/sessions/${sessionID}/archive`, {
                ...options,
                headers: (0,headers/* buildHeaders */.db)([
                    { 'anthropic-beta': [...(betas ?? []), 'managed-agents-2026-04-01'].toString() },
                    options?.headers,
                ]),
                __qualifiers: { beta: 'true', bedrock: 'true' },
                __span: (0,tracing/* startAPICallSpan */.rX)(this._client, 'anthropic.sessions.archive', options, {
                    route: '/v1/sessions/{session_id}/archive',
                    attributes: { 'anthropic.session.id': sessionID },
                }),
            });
        }
    }
    BedrockSessions.BedrockEvents = BedrockEvents;
    BedrockSessions.BedrockThreads = BedrockThreads;
    return BedrockSessions;
})();
//# sourceMappingURL=sessions.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/resources/beta/bedrock/bedrock.mjs







var Bedrock = /* @__PURE__ */ (() => {
    class Bedrock extends resource/* APIResource */.h {
        constructor() {
            super(...arguments);
            this.agents = new BedrockAgents(this._client);
            this.sessions = new BedrockSessions(this._client);
            this.memoryStores = new BedrockMemoryStores(this._client);
        }
    }
    Bedrock.BedrockAgents = BedrockAgents;
    Bedrock.BedrockSessions = BedrockSessions;
    Bedrock.BedrockMemoryStores = BedrockMemoryStores;
    return Bedrock;
})();
//# sourceMappingURL=bedrock.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/version.mjs
var version = __webpack_require__(45998);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/version.mjs
var bedrock_sdk_version = __webpack_require__(33231);
// EXTERNAL MODULE: ./node_modules/@smithy/util-base64/dist-cjs/index.js
var dist_cjs = __webpack_require__(68385);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/core/aws-auth.mjs + 2 modules
var aws_auth = __webpack_require__(79171);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/core/auth.mjs

const getAuthHeaders = (req, { awsSecretKey, ...props }) => (0,aws_auth/* getAuthHeaders */.z)(req, { ...props, awsSecretAccessKey: awsSecretKey, serviceName: 'bedrock' });
//# sourceMappingURL=auth.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(25064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/core/streaming.mjs + 2 modules
var streaming = __webpack_require__(32002);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/bytes.mjs
function concatBytes(buffers) {
    let length = 0;
    for (const buffer of buffers) {
        length += buffer.length;
    }
    const output = new Uint8Array(length);
    let index = 0;
    for (const buffer of buffers) {
        output.set(buffer, index);
        index += buffer.length;
    }
    return output;
}
let encodeUTF8_;
function encodeUTF8(str) {
    let encoder;
    return (encodeUTF8_ ??
        ((encoder = new globalThis.TextEncoder()), (encodeUTF8_ = encoder.encode.bind(encoder))))(str);
}
let decodeUTF8_;
function decodeUTF8(bytes) {
    let decoder;
    return (decodeUTF8_ ??
        ((decoder = new globalThis.TextDecoder()), (decodeUTF8_ = decoder.decode.bind(decoder))))(bytes);
}
//# sourceMappingURL=bytes.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/env.mjs
var env = __webpack_require__(44064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/values.mjs
var values = __webpack_require__(65041);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/headers.mjs
var internal_headers = __webpack_require__(4481);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/path.mjs

/**
 * Percent-encode everything that isn't safe to have in a path without encoding safe chars.
 *
 * Taken from https://datatracker.ietf.org/doc/html/rfc3986#section-3.3:
 * > unreserved  = ALPHA / DIGIT / "-" / "." / "_" / "~"
 * > sub-delims  = "!" / "$" / "&" / "'" / "(" / ")" / "*" / "+" / "," / ";" / "="
 * > pchar       = unreserved / pct-encoded / sub-delims / ":" / "@"
 */
function encodeURIPath(str) {
    return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g, encodeURIComponent);
}
const EMPTY = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.create(null));
const createPathTagFunction = (pathEncoder = encodeURIPath) => function path(statics, ...params) {
    // If there are no params, no processing is needed.
    if (statics.length === 1)
        return statics[0];
    let postPath = false;
    const invalidSegments = [];
    const path = statics.reduce((previousValue, currentValue, index) => {
        if (/[?#]/.test(currentValue)) {
            postPath = true;
        }
        const value = params[index];
        let encoded = (postPath ? encodeURIComponent : pathEncoder)('' + value);
        if (index !== params.length &&
            (value == null ||
                (typeof value === 'object' &&
                    // handle values from other realms
                    value.toString ===
                        Object.getPrototypeOf(Object.getPrototypeOf(value.hasOwnProperty ?? EMPTY) ?? EMPTY)
                            ?.toString))) {
            encoded = value + '';
            invalidSegments.push({
                start: previousValue.length + currentValue.length,
                length: encoded.length,
                error: `Value of type ${Object.prototype.toString
                    .call(value)
                    .slice(8, -1)} is not a valid path parameter`,
            });
        }
        if (!postPath && (encoded === '' || encoded.startsWith(';'))) {
            invalidSegments.push({
                start: previousValue.length + currentValue.length,
                length: encoded.length,
                error: `Value "${encoded}" can\'t be safely passed as a path parameter`,
            });
        }
        return previousValue + currentValue + (index === params.length ? '' : encoded);
    }, '');
    const pathOnly = path.split(/[?#]/, 1)[0];
    const invalidSegmentPattern = /(?<=^|\/)(?:\.|%2e){1,2}(?:;[^/]*)?(?=\/|$)/gi;
    let match;
    // Find all invalid segments
    while ((match = invalidSegmentPattern.exec(pathOnly)) !== null) {
        invalidSegments.push({
            start: match.index,
            length: match[0].length,
            error: `Value "${match[0]}" can\'t be safely passed as a path parameter`,
        });
    }
    invalidSegments.sort((a, b) => a.start - b.start);
    if (invalidSegments.length > 0) {
        const marks = [];
        for (const segment of invalidSegments) {
            for (let i = segment.start; i < segment.start + Math.max(1, segment.length); i++) {
                marks[i] = '^';
            }
        }
        const underline = Array.from(marks, (mark) => mark ?? ' ').join('');
        throw new error/* AnthropicError */.pJ(`Path parameters result in path with invalid segments:\n${invalidSegments
            .map((e) => e.error)
            .join('\n')}\n${path}\n${underline}`);
    }
    return path;
};
/**
 * URI-encodes path params and ensures that none before any ? or # is empty and none introduces an unsafe /./ or /../ path segment.
 */
const path_path = /* @__PURE__ */ createPathTagFunction(encodeURIPath);
//# sourceMappingURL=path.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/log.mjs
var log = __webpack_require__(26907);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/internal/utils/temporary-credentials.mjs
var temporary_credentials = __webpack_require__(3353);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/bedrock-sdk/client.mjs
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
var _AnthropicBedrock_instances, _AnthropicBedrock_credentialsCache, _AnthropicBedrock_adaptRequest, _AnthropicBedrock_adaptResponse;

















const COUNT_TOKENS_PATH = '/v1/messages/count_tokens';
const MODEL_ENDPOINTS = new Set([
    '/v1/messages',
    '/v1/messages?beta=true',
    COUNT_TOKENS_PATH,
    `${COUNT_TOKENS_PATH}?beta=true`,
]);
const USER_PROFILE_ID_HEADER = 'anthropic-user-profile-id';
const CREDENTIALS = {
    accepts: ['apiKey'],
    unsupportedOptionMessage: (option) => `The \`${option}\` option is not supported by AnthropicBedrock; authentication uses a Bedrock API key (\`apiKey\`) or AWS credentials (SigV4).`,
};
/** API Client for interfacing with the Anthropic Bedrock API. */
class AnthropicBedrock extends client/* BaseAnthropic */.q {
    /** @internal */
    _instrumentationScope() {
        return { platform: 'bedrock', version: bedrock_sdk_version/* VERSION */.x };
    }
    /**
     * API Client for interfacing with the Anthropic Bedrock API.
     *
     * Auth is resolved by precedence: `apiKey` constructor arg >
     * `AWS_BEARER_TOKEN_BEDROCK` env var > explicit AWS credentials >
     * `AWS_ACCESS_KEY_ID`/`AWS_SECRET_ACCESS_KEY` env vars > default AWS
     * credential chain. The `authToken`, `credentials`, `config`, and `profile`
     * options throw an `AnthropicError`.
     *
     * @param {string | null | undefined} [opts.awsSecretKey]
     * @param {string | null | undefined} [opts.awsAccessKey]
     * @param {string | undefined} [opts.awsRegion=process.env['AWS_REGION'] ?? us-east-1]
     * @param {string | null | undefined} [opts.awsSessionToken]
     * @param {(() => Promise<AwsCredentialIdentityProvider>) | null} [opts.providerChainResolver] - Custom provider chain resolver for AWS credentials. Useful for non-Node environments.
     * @param {string} [opts.baseURL=process.env['ANTHROPIC_BEDROCK_BASE_URL'] ?? https://bedrock-runtime.${this.awsRegion}.amazonaws.com] - Override the default base URL for the API. Every request goes to it, including those that otherwise go to `https://bedrock.${this.awsRegion}.amazonaws.com/anthropic`.
     * @param {number} [opts.timeout=10 minutes] - The maximum amount of time (in milliseconds) the client will wait for a response before timing out.
     * @param {MergedRequestInit} [opts.fetchOptions] - Additional `RequestInit` options to be passed to `fetch` calls.
     * @param {Fetch} [opts.fetch] - Specify a custom `fetch` function implementation.
     * @param {number} [opts.maxRetries=2] - The maximum number of times the client will retry a request.
     * @param {HeadersLike} opts.defaultHeaders - Default headers to include with every request to the API.
     * @param {Record<string, string | undefined>} opts.defaultQuery - Default query parameters to include with every request to the API.
     * @param {boolean} [opts.dangerouslyAllowBrowser=false] - By default, client-side use of this library is not allowed, as it risks exposing your secret API credentials to attackers.
     * @param {boolean} [opts.skipAuth=false] - Skip authentication for this request. This is useful if you have an internal proxy that handles authentication for you.
     */
    constructor({ awsRegion = (0,env/* readEnv */.s)('AWS_REGION') ?? 'us-east-1', baseURL = (0,env/* readEnv */.s)('ANTHROPIC_BEDROCK_BASE_URL'), apiKey, awsSecretKey = null, awsAccessKey = null, awsSessionToken = null, providerChainResolver = null, ...opts } = {}) {
        (0,values/* rejectUnsupportedCredentials */.XH)(opts, CREDENTIALS);
        // `null` clears the key, as in `withOptions({ apiKey: null })`, and a copy of
        // a client that signs passes it too. Neither may go back to the environment.
        if (apiKey === undefined) {
            apiKey = (0,env/* readEnv */.s)('AWS_BEARER_TOKEN_BEDROCK');
        }
        const derivesBaseURL = baseURL === undefined;
        if (derivesBaseURL)
            baseURL = `https://bedrock-runtime.${awsRegion}.amazonaws.com`;
        // `?? null` / `null`, not `undefined`: `undefined` makes the base client
        // fall back to the ANTHROPIC_API_KEY / ANTHROPIC_AUTH_TOKEN env vars,
        // which are not auth sources for Bedrock — the key would suppress SigV4
        // signing, and the token would be folded into the SigV4-signed request.
        super({ baseURL, ...opts, apiKey: apiKey ?? null, authToken: null });
        _AnthropicBedrock_instances.add(this);
        /** @internal */
        this._genAIProviderName = 'aws.bedrock';
        this.skipAuth = false;
        _AnthropicBedrock_credentialsCache.set(this, new temporary_credentials/* TemporaryCredentialsCache */.s());
        this.messages = makeMessagesResource(this);
        this.beta = makeBetaResource(this);
        if (derivesBaseURL)
            this._baseURLIsExplicit = false;
        const hasAccess = awsAccessKey != null;
        const hasSecret = awsSecretKey != null;
        if (hasAccess !== hasSecret) {
            (0,log/* loggerFor */.WG)(this).warn('Warning: Passing only one of `awsAccessKey` or `awsSecretKey` is deprecated. ' +
                'Please provide both keys, or provide neither and rely on the AWS credential provider chain.');
        }
        this.awsSecretKey = awsSecretKey;
        this.awsAccessKey = awsAccessKey;
        this.awsRegion = awsRegion;
        this.awsSessionToken = awsSessionToken;
        this.skipAuth = opts.skipAuth ?? false;
        this.providerChainResolver = providerChainResolver;
    }
    /** Amazon Bedrock does not serve user profiles, so reading this throws. */
    get userProfiles() {
        return throwUserProfilesUnavailable();
    }
    /**
     * Create a new client instance re-using the same options given to the
     * current client, including the AWS ones, with optional overriding.
     */
    withOptions(options) {
        // AWS credentials are replaced as a whole, so that new keys are never
        // signed with the old session token.
        const replacesAWSCredentials = options.awsAccessKey != null ||
            options.awsSecretKey != null ||
            options.awsSessionToken != null ||
            options.providerChainResolver != null;
        const client = super.withOptions({
            awsRegion: this.awsRegion,
            ...(replacesAWSCredentials ?
                {}
                : {
                    awsAccessKey: this.awsAccessKey,
                    awsSecretKey: this.awsSecretKey,
                    awsSessionToken: this.awsSessionToken,
                    providerChainResolver: this.providerChainResolver,
                }),
            ...options,
        });
        __classPrivateFieldSet(client, _AnthropicBedrock_credentialsCache, __classPrivateFieldGet(this, _AnthropicBedrock_credentialsCache, "f"), "f");
        return client;
    }
    async buildRequest(options, props = {}) {
        if (isBedrockOnly(options) && !this._baseURLIsExplicit) {
            options = {
                ...options,
                path: `https://bedrock.${this.awsRegion}.amazonaws.com/anthropic${options.path}`,
            };
        }
        return await super.buildRequest(options, props);
    }
    validateHeaders() {
        // auth validation is handled in the backend middleware since it needs to be async
    }
    // Auth is the Bedrock bearer token or SigV4 only; never resolve unrelated
    // local Anthropic credentials (which could also supply a base URL).
    _shouldResolveDefaultCredentials() {
        return false;
    }
    getUserAgent() {
        return `AnthropicBedrock/JS ${version/* VERSION */.x}`;
    }
    async authHeaders(opts) {
        // The bearer token (AWS_BEARER_TOKEN_BEDROCK) is the client's logical
        // credential, applied outside user middleware so middleware can observe
        // it; SigV4 is a backend credential transformation and happens inside,
        // in the backend middleware.
        return this.skipAuth ? undefined : super.authHeaders(opts);
    }
    backendMiddleware() {
        return [
            async (request, next, ctx) => {
                const response = await next(await __classPrivateFieldGet(this, _AnthropicBedrock_instances, "m", _AnthropicBedrock_adaptRequest).call(this, request, ctx.options));
                if (response.status === 401 || response.status === 403) {
                    __classPrivateFieldGet(this, _AnthropicBedrock_credentialsCache, "f").invalidate();
                }
                return isCountTokensRequest(request, ctx.options) ?
                    fromCountTokensResponse(response)
                    : __classPrivateFieldGet(this, _AnthropicBedrock_instances, "m", _AnthropicBedrock_adaptResponse).call(this, response);
            },
        ];
    }
}
_AnthropicBedrock_credentialsCache = new WeakMap(), _AnthropicBedrock_instances = new WeakSet(), _AnthropicBedrock_adaptRequest = 
/**
 * Rewrites the canonical Anthropic-shaped request into Bedrock's wire shape
 * and SigV4-signs it. Runs inside the user middleware chain, so the
 * signature always covers the final, middleware-mutated request.
 */
async function _AnthropicBedrock_adaptRequest(request, options) {
    const url = new URL(request.url);
    const headers = new Headers(request.headers);
    // The runtime API takes the version and the betas from the body.
    const versionInBody = !isBedrockOnly(options);
    const version = headers.get('anthropic-version');
    if (versionInBody)
        headers.delete('anthropic-version');
    let parsedBody;
    if (typeof request.body === 'string' && versionInBody) {
        const parsed = (0,values/* safeJSON */.ml)(request.body);
        if ((0,values/* isObj */.sA)(parsed))
            parsedBody = parsed;
    }
    if (parsedBody) {
        if (version && !parsedBody['anthropic_version']) {
            parsedBody['anthropic_version'] = version;
        }
        const betas = headers.get('anthropic-beta');
        if (betas != null && !parsedBody['anthropic_beta']) {
            // `Headers.get` joins multiple values with ', '
            parsedBody['anthropic_beta'] = betas.split(',').map((beta) => beta.trim());
        }
    }
    if (options && MODEL_ENDPOINTS.has(options.path) && options.method === 'post') {
        const canonicalPath = options.path.split('?')[0];
        const userProfileID = headers.get(USER_PROFILE_ID_HEADER);
        if (parsedBody && userProfileID != null) {
            headers.delete(USER_PROFILE_ID_HEADER);
            // Bedrock refuses the ID in a token count.
            if (canonicalPath !== COUNT_TOKENS_PATH && !('user_profile_id' in parsedBody)) {
                parsedBody['user_profile_id'] = userProfileID;
            }
        }
        // Rewrite by canonical-suffix replacement so base URLs with path
        // prefixes keep working. If middleware rewrote the path away from the
        // canonical shape, it took control of the wire shape: skip the rewrite
        // but still sign below.
        if (url.pathname.endsWith(canonicalPath)) {
            if (!parsedBody) {
                throw new Error(`Expected request body to be a JSON object for post ${canonicalPath}`);
            }
            const model = parsedBody['model'];
            delete parsedBody['model'];
            const stream = parsedBody['stream'];
            delete parsedBody['stream'];
            let action = stream ? 'invoke-with-response-stream' : 'invoke';
            if (isCountTokensRequest(request, options)) {
                action = 'count-tokens';
                parsedBody = toCountTokensBody(parsedBody);
            }
            const prefix = url.pathname.slice(0, url.pathname.length - canonicalPath.length);
            url.pathname = prefix + path_path `/model/${model}/${action}`;
            // The canonical `?beta=true` marker has no meaning on Bedrock.
            url.searchParams.delete('beta');
        }
    }
    const adapted = { ...request, url: url.toString(), headers };
    if (parsedBody) {
        adapted.body = JSON.stringify(parsedBody);
    }
    if (!this.skipAuth && !this.apiKey) {
        const regionName = this.awsRegion;
        if (!regionName) {
            throw new Error('Expected `awsRegion` option to be passed to the client or the `AWS_REGION` environment variable to be present');
        }
        const authHeaders = await getAuthHeaders(adapted, {
            url: adapted.url,
            regionName,
            awsAccessKey: this.awsAccessKey,
            awsSecretKey: this.awsSecretKey,
            awsSessionToken: this.awsSessionToken,
            fetchOptions: this.fetchOptions,
            providerChainResolver: this.providerChainResolver,
            logger: (0,log/* loggerFor */.WG)(this),
            credentialsCache: __classPrivateFieldGet(this, _AnthropicBedrock_credentialsCache, "f"),
        });
        // Signed headers take precedence: the signature must match what goes
        // over the wire, so it can't be overridden by other header sources.
        adapted.headers = (0,internal_headers/* buildHeaders */.db)([adapted.headers, authHeaders]).values;
    }
    return adapted;
}, _AnthropicBedrock_adaptResponse = function _AnthropicBedrock_adaptResponse(response) {
    // Match the wire content type positively so that anything else — plain
    // JSON, error bodies, or already-SSE responses from a gateway — passes
    // through untouched.
    if (response.body &&
        response.headers.get('content-type')?.includes('application/vnd.amazon.eventstream')) {
        return (0,streaming/* eventStreamToSSEResponse */.gr)(response);
    }
    return response;
};
/** Whether a request counts tokens, and middleware didn't take over its wire shape. */
function isCountTokensRequest(request, options) {
    return (options?.method === 'post' &&
        MODEL_ENDPOINTS.has(options.path) &&
        options.path.startsWith(COUNT_TOKENS_PATH) &&
        new URL(request.url).pathname.endsWith(COUNT_TOKENS_PATH));
}
/** Turns the body of a token counting request into the one of Bedrock's CountTokens API. */
function toCountTokensBody(body) {
    // Bedrock counts an InvokeModel body, and rejects one whose
    // `max_tokens` is missing or not above the thinking budget.
    const thinking = body['thinking'];
    const minimum = Math.max(1024, thinking?.type === 'enabled' ? thinking.budget_tokens + 1 : 0);
    const counted = { ...body, max_tokens: body['max_tokens'] ?? minimum };
    return { input: { invokeModel: { body: (0,dist_cjs/* toBase64 */.nk)(encodeUTF8(JSON.stringify(counted))) } } };
}
/** Renames the `inputTokens` of Bedrock's CountTokens API to `input_tokens`. */
async function fromCountTokensResponse(response) {
    if (!response.ok)
        return response;
    const { inputTokens, ...rest } = (await response.json());
    const headers = new Headers(response.headers);
    headers.delete('content-length');
    const normalized = new Response(JSON.stringify({ input_tokens: inputTokens, ...rest }), {
        status: response.status,
        statusText: response.statusText,
        headers,
    });
    Object.defineProperty(normalized, 'url', { value: response.url });
    return normalized;
}
function makeMessagesResource(client) {
    const resource = new messages/* Messages */.B2(client);
    // @ts-expect-error we're deleting non-optional properties
    delete resource.batches;
    return resource;
}
function makeBetaResource(client) {
    const resource = new beta/* Beta */.jc(client);
    // @ts-expect-error we're deleting non-optional properties
    delete resource.promptCaching;
    // @ts-expect-error we're deleting non-optional properties
    delete resource.messages.batches;
    Object.defineProperty(resource, 'userProfiles', { enumerable: false, get: throwUserProfilesUnavailable });
    Object.defineProperty(resource, 'organization', {
        enumerable: false,
        get() {
            throw new error/* AnthropicError */.pJ('The Admin API is not available on `AnthropicBedrock`. Use `Anthropic` from `@anthropic-ai/sdk` to manage your organization.');
        },
    });
    return Object.assign(resource, new Bedrock(client));
}
function isBedrockOnly(options) {
    return options?.__qualifiers?.['bedrock'] === 'true';
}
function throwUserProfilesUnavailable() {
    throw new error/* AnthropicError */.pJ('User profiles are not available on `AnthropicBedrock`. Use `AnthropicAws` from `@anthropic-ai/aws-sdk` to manage them.');
}
//# sourceMappingURL=client.mjs.map

/***/ })

};
