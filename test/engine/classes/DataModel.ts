import type { Context } from "../core/Context";
import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import { classInfo, isClass } from "../instances/reflection";

export const closeCallbacksOf = stateOf((_: Context) => new Array<Callback>());

defineClass("DataModel", {
	events: ["Loaded"],
	defaults: {
		PlaceId: 1,
		GameId: 1,
		PlaceVersion: 1,
		CreatorId: 1,
		CreatorType: Enum.CreatorType.User,
		JobId: "",
		PrivateServerId: "",
		PrivateServerOwnerId: 0,
	},
	derived: { Workspace: { get: (node) => node.context.service("Workspace").instance } },
	methods: {
		GetService: (node, name: string) => {
			if (!isClass(name) || !classInfo(name).tags.has("Service")) raise(`'${name}' is not a valid Service name`);
			return node.context.service(name).instance;
		},
		FindService: (node, name: string) => node.findChildOfClass(name)?.instance,
		IsLoaded: (node) => node.context.link?.isLoaded ?? true,
	},
	serverMethods: {
		BindToClose: (node, callback: Callback) => {
			closeCallbacksOf(node.context).push(expectType(callback, "function", "BindToClose"));
		},
	},
});
