import type { Context } from "../core/Context";
import { expectType, notModelled, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { budgetOf } from "./throttle";

const NAME_LIMIT = 50;

const storesOf = stateOf((_server: Context) => new Map<string, Node>());

defineClass("DataStoreService", {
	serverMethods: {
		GetDataStore: ({ context }, name: string, scope?: string) => {
			const length = expectType(name, "string", "GetDataStore").size();
			if (length === 0 || length > NAME_LIMIT) raise(`A DataStore's name has 1 to ${NAME_LIMIT} characters`);
			if (scope !== undefined) notModelled("A DataStore's scope");

			const store = storesOf(context).get(name) ?? context.create("DataStore", { Name: name });
			storesOf(context).set(name, store);
			return store.instance;
		},
		GetRequestBudgetForRequestType: ({ context }, requestType: Enum.DataStoreRequestType) => {
			const kind = requestType.Name;
			return kind === "StandardRead" || kind === "StandardWrite"
				? budgetOf(context, kind)
				: notModelled(`The budget for ${kind}`);
		},
	},
});

defineClass("DataStoreOptions", { methods: { SetExperimentalFeatures: () => undefined } });
