import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import { Budget } from "./Budget";
import { cloudOf } from "./Cloud";

const RESULTS_A_MINUTE = 250;

const budgetOf = stateOf((context: Context) => new Budget(context.world, () => RESULTS_A_MINUTE));

defineClass("UserService", {
	methods: {
		/** Every positive id has an account. One that no scenario has named is called "User" and its id. */
		GetUserInfosByUserIdsAsync: ({ context }, userIds: Array<number>) => {
			const accounts = userIds.filter((id) => id > 0);
			if (!budgetOf(context).trySpend(accounts.size())) raise("HTTP 429 (Too Many Requests)");
			const cloud = cloudOf(context.world);
			const fault = cloud.send(context, "Users", "GetUserInfosByUserIdsAsync", "");
			cloud.receive(context);
			if (fault && fault.effect !== "slow") raise("HTTP 500 (Internal Server Error)");
			// Roblox does not promise the order that was asked for.
			return accounts
				.sort((left, right) => left > right)
				.map((id) => {
					const name = context.world.nameOf(id) ?? `User${id}`;
					return { Id: id, Username: name, DisplayName: name, HasVerifiedBadge: false };
				});
		},
	},
});
