import type { Context } from "../core/Context";
import { expectType, notModelled, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cloudOf } from "./Cloud";
import { createPages } from "./Pages";
import { send } from "./storeRequest";
import { budgetOf, isRequestKind, type RequestKind, setRate } from "./throttle";

const NAME_LIMIT = 50;
const STORES_A_PAGE = 32;
const RATE_LIMITS = { base: 10_000, perPlayer: 200 };

const storesOf = stateOf((_server: Context) => new Map<string, Node>());

function expectPublished({ world }: Context): void {
	if (world.options.studio?.isUnpublished) raise("You must publish this place to the web to access DataStore.");
}

function openStore(className: "DataStore" | "OrderedDataStore") {
	return ({ context }: Node, name: string, scope?: string) => {
		expectPublished(context);
		const length = expectType(name, "string", `Get${className}`).size();
		if (length === 0 || length > NAME_LIMIT) raise(`A DataStore's name has 1 to ${NAME_LIMIT} characters`);
		if (scope !== undefined) notModelled("A DataStore's scope");

		const store = storesOf(context).get(className + name) ?? context.create(className, { Name: name });
		storesOf(context).set(className + name, store);
		return store.instance;
	};
}

function kindOf({ Name }: Enum.DataStoreRequestType): RequestKind {
	return isRequestKind(Name) ? Name : notModelled(`The budget for ${Name}`);
}

defineClass("DataStoreService", {
	serverMethods: {
		GetDataStore: openStore("DataStore"),
		GetOrderedDataStore: openStore("OrderedDataStore"),
		GetRequestBudgetForRequestType: ({ context }, requestType: Enum.DataStoreRequestType) => {
			expectPublished(context);
			return budgetOf(context, kindOf(requestType));
		},
		SetRateLimitForRequestType: (
			{ context },
			requestType: Enum.DataStoreRequestType,
			base: number,
			perPlayer: number,
		) => {
			const fits = (value: number, limit: number) => value % 1 === 0 && value >= 0 && value <= limit;
			if (!fits(base, RATE_LIMITS.base) || !fits(perPlayer, RATE_LIMITS.perPlayer))
				raise("Rate limit out of range");
			setRate(context, kindOf(requestType), [base, perPlayer]);
		},
		ListDataStoresAsync: (service, prefix = "", pageSize?: number) => {
			const { context } = service;
			const cloud = cloudOf(context.world);
			const request = () => {
				send(service, "ListDataStoresAsync", `${prefix}*`, ["StandardList"]);
				cloud.receive(context);
			};
			request();
			const stores = cloud
				.storeNames()
				.filter((name) => name.sub(1, prefix.size()) === prefix)
				.map((name) => context.create("DataStoreInfo", { DataStoreName: name }).instance);
			return createPages(context, "DataStoreListingPages", stores, pageSize ?? STORES_A_PAGE, request);
		},
	},
});

defineClass("DataStoreOptions", { methods: { SetExperimentalFeatures: () => undefined } });
