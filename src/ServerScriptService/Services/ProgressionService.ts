import { Events } from "server/Core/Events";
import type { Session } from "server/Core/Sessions";
import { earn } from "server/Core/Wallet";
import { Levels } from "shared/Config/Levels";
import { addXp } from "shared/Formulas";

export function grantXp(session: Session, xp: number): void {
	const { level: oldLevel, prestige: oldPrestige } = session.data;
	const progress = addXp(session.data, xp);
	session.update(progress);
	if (progress.level === oldLevel && progress.prestige === oldPrestige) return;

	for (const level of $range(oldLevel + 1, progress.level)) {
		const { gems } = Levels[level - 1];
		earn(session, "gems", gems, "levelUp");
		session.send("LevelUp", { level, gems });
		Events.levelReached.Fire(session, level);
	}
	if (progress.prestige > oldPrestige)
		session.send("LevelUp", { level: progress.level, gems: 0, prestige: progress.prestige });
	session.saveSoon();
	Events.levelChanged.Fire(session);
}
