import { tr } from "client/State/language";
import { affordableLesson } from "client/State/lessons";
import type { Guidance } from "client/State/pointer";
import { shownEmployee } from "client/UI/actions";
import { stepIcons } from "client/UI/icons";
import { Icons } from "client/UI/theme";
import { DecorSlots } from "shared/Config/Decor";
import { SpeedTiers } from "shared/Config/Employees";
import { Spots } from "shared/Config/Layout";
import { Guide, type TipId, TIPS } from "shared/Config/Tips";
import { Tycoon } from "shared/Config/Tycoon";
import { guideText } from "shared/Locale/guide";
import { stepNames } from "shared/Locale/names";
import { tycoonRefusal } from "shared/Rules/building";
import type { PlayerState } from "shared/Types";
import { before, buildGuidance, TO_BENCH, withNewestCase } from "./errands";

function inStaffApp(employee: number, button: string): Guidance["phone"] {
	return {
		app: "staff",
		button: (detail) =>
			detail !== undefined ? "Back" : shownEmployee() === employee ? button : `Employee.${employee}`,
	};
}

/** Untaught staff stand idle, so this is asked on every visit until it is done. */
export function lessonPointer(player: PlayerState): Guidance | undefined {
	const lesson = affordableLesson(player);
	if (!lesson) return undefined;
	const { employee, step } = lesson;
	return {
		id: `lesson.${employee}.${step}`,
		icon: stepIcons[step],
		text: guideText.teach,
		values: { name: player.employees[employee].name, step: tr(stepNames[step]) },
		phone: inStaffApp(employee, `Teach.${step}`),
	};
}

type Tip = Guidance & { readonly id: TipId };

/** One pointer for each item that has come within the player's means. */
export function buildTips(player: PlayerState): Guidance[] {
	return Tycoon.ids
		.filter((id) => !Guide.firstBuilds.includes(id) && tycoonRefusal(player, id) === undefined)
		.map(buildGuidance);
}

/** What else the player has not tried yet, the most useful first. */
export function discoveryTips(player: PlayerState): Tip[] {
	const tips: Tip[] = [];
	if (player.tipJar.amount >= 1) {
		tips.push({
			id: "jar",
			icon: Icons.jar,
			text: guideText.jar,
			errand: { spot: before(Spots.tipJar, 1.8), prompt: "Jar" },
		});
	}
	if (player.employees[0]?.speed === 1 && player.cash >= SpeedTiers[1].cash) {
		tips.push({ id: "upgrade", icon: "⏰", text: guideText.upgrade, phone: inStaffApp(0, "Raise.speed") });
	}
	if (player.equipped === 0 && !player.album.isEmpty()) {
		tips.push({ id: "hold", icon: "✋", text: guideText.hold, phone: withNewestCase(player, "Hold") });
	}
	if (next(player.ownedDecorVariants)[0] === undefined) {
		tips.push({
			id: "decor",
			icon: "🎨",
			text: guideText.decor,
			phone: { app: "decor", button: () => `Slot.${DecorSlots.ids[0]}` },
		});
	}
	if (!player.bench) tips.push({ id: "freestyle", icon: "🎁", text: guideText.freestyle, errand: TO_BENCH });
	return tips;
}

/** Whether a pointer that has gone was followed. A lack of cash, a more urgent pointer or an order only puts it off. */
export function isFollowed(id: string, player: PlayerState): boolean {
	const item = Tycoon.ids.find((each) => buildGuidance(each).id === id);
	if (item !== undefined) return player.tycoon[item] === true;
	if (id === "upgrade") return player.employees[0].speed > 1;
	if (id === "freestyle") return player.bench !== undefined && !player.bench.order;
	return TIPS.includes(id as TipId) && !discoveryTips(player).some((tip) => tip.id === id);
}
