import { raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { World } from "../scenario/World";
import { cloudOf } from "./Cloud";

const restrictedIn = stateOf((_world: World) => new Set<number>());

/** Makes this player one whose age or country keeps them from sharing what they make. */
export function restrictSharing(world: World, name: string): void {
	restrictedIn(world).add(world.userIdOf(name));
}

defineClass("PolicyService", {
	methods: {
		GetPolicyInfoForPlayerAsync: ({ context }, { UserId }: Player) => {
			const cloud = cloudOf(context.world);
			const fault = cloud.send(context, "Policy", "GetPolicyInfoForPlayerAsync", tostring(UserId));
			cloud.receive(context);
			if (UserId < 0 || (fault && fault.effect !== "slow")) raise("The player's policy could not be fetched");
			return { IsContentSharingAllowed: !restrictedIn(context.world).has(UserId) };
		},
	},
});
