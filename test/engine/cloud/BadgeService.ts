import type { Context } from "../core/Context";
import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { World } from "../scenario/World";
import { userIdFrom } from "../social/people";
import { cloudOf } from "./Cloud";

/** Each badge that is held, as "userId badgeId". */
export const badgesOf = stateOf((_: World) => new Set<string>());

function request(server: Context, method: string, user: unknown, badgeId: number): string {
	const userId = userIdFrom(user, method);
	const key = `${userId} ${expectType(badgeId, "number", method)}`;
	const cloud = cloudOf(server.world);
	const fault = cloud.send(server, "Badge", method, key);
	cloud.receive(server);
	if (userId < 0 || (fault && fault.effect !== "slow")) raise(`BadgeService: ${method} failed`);
	return key;
}

defineClass("BadgeService", {
	serverMethods: {
		AwardBadgeAsync: ({ context }, user: unknown, badgeId: number) => {
			const key = request(context, "AwardBadgeAsync", user, badgeId);
			const held = badgesOf(context.world);
			const isHere = context.links.some(
				(link) => link.player.get("UserId") === userIdFrom(user, "AwardBadgeAsync"),
			);
			if (!isHere || held.has(key)) return false;
			held.add(key);
			return true;
		},
		UserHasBadgeAsync: ({ context }, user: unknown, badgeId: number) =>
			badgesOf(context.world).has(request(context, "UserHasBadgeAsync", user, badgeId)),
	},
});
