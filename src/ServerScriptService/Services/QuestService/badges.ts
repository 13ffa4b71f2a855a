import { BadgeService } from "@rbxts/services";
import type { Session } from "server/Core/Sessions";
import { type BadgeId, Badges } from "shared/Config/Quests";

/** A badge that cannot be awarded now, or has no id yet, stays owed in the save and is tried at the next join. */
function deliver(session: Session, id: BadgeId): void {
	const { robloxId } = Badges.byId[id];
	if (robloxId === 0) return;
	const award = (): void => {
		const { User, UserId } = session.player;
		// AwardBadgeAsync also says no when the player already has it.
		const [ok, isHeld] = pcall(
			() => BadgeService.AwardBadgeAsync(User, robloxId) || BadgeService.UserHasBadgeAsync(UserId, robloxId),
		);
		if (ok && isHeld) session.set("badges", { ...session.data.badges, [id]: true });
	};
	session.trove.add(task.spawn(award));
}

export function earnBadge(session: Session, id: BadgeId): void {
	if (session.data.badges[id] !== undefined) return;
	session.set("badges", { ...session.data.badges, [id]: false });
	deliver(session, id);
}

export function deliverOwedBadges(session: Session): void {
	for (const id of Badges.ids) if (session.data.badges[id] === false) deliver(session, id);
}
