import { chance, pick } from "shared/Chance";
import { Colors } from "shared/Config/Colors";
import { type CustomerId, Customers } from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { type QuestId, Quests } from "shared/Config/Quests";
import { StickerLimits, Stickers } from "shared/Config/Stickers";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { type StepId, Steps } from "shared/Config/Steps";
import { targetSec, utcDay } from "shared/Formulas";
import { newPlayerData } from "shared/PlayerData";
import { blankCase } from "shared/Rules/craft";
import { fitSticker } from "shared/Rules/fitSticker";
import type { BenchJob, CaseRecipe, Employee, OrderSpec, PlacedSticker, PlayerData } from "shared/Types";

export const BASE_STEPS = ["shape", "paint", "smooth", "clean"] as const;

export function sampleOrder(fields: Partial<OrderSpec> = {}): OrderSpec {
	return { customerType: "normal", look: 0, device: "aphone", steps: BASE_STEPS, request: {}, ...fields };
}

/** An order on the bench, just as this step begins. It has all seven steps unless `fields` says otherwise. */
export function jobAt(step: StepId, fields: Partial<OrderSpec> = {}, level = 10): BenchJob {
	const order = sampleOrder({ steps: Steps.ids, ...fields });
	const { device, steps } = order;
	const times = { targetSec: targetSec(device, steps, level), activeSec: 0, stepStartSec: 0 };
	return { order, steps, doneSteps: steps.indexOf(step), recipe: blankCase(device), ...times };
}

export function sampleEmployee(fields: Partial<Employee> = {}): Employee {
	return { name: "Jules", skills: {}, speed: 1, quality: 1, ...fields };
}

/** The save of a player who has met every customer up to this level, and has built these items. */
export function saveAt(level: number, built: readonly TycoonId[] = []): PlayerData {
	const tycoon: Partial<Record<TycoonId, boolean>> = {};
	for (const id of built) tycoon[id] = true;
	const introduced: Record<string, boolean> = { glitter: tycoon.patternShelf === true };
	for (const { id, unlockLevel } of Customers.all) introduced[id] = unlockLevel <= level;
	const data = newPlayerData();
	return { ...data, level, tycoon, introduced, stats: { ...data.stats, casesCrafted: 1 } };
}

export function tycoonUpTo(level: number): TycoonId[] {
	return Tycoon.ids.filter((id) => Tycoon.byId[id].unlockLevel <= level);
}

/** Any case that a player could make. */
export function randomRecipe(random: Random): CaseRecipe {
	const { id: device, shapes } = pick(random, Devices.all);
	const pattern = chance(random, 0.7) ? pick(random, Patterns.all) : undefined;
	const stickers: PlacedSticker[] = [];
	for (const _ of $range(1, random.NextInteger(0, StickerLimits.vipCount))) {
		const [u, v] = [random.NextNumber(), random.NextNumber()];
		const s = random.NextNumber(StickerLimits.minScale, StickerLimits.maxScale);
		stickers.push(fitSticker(device, { id: pick(random, Stickers.ids), u, v, s, r: random.NextNumber(0, 360) }));
	}
	return {
		v: 1,
		device,
		shape: pick(random, shapes),
		baseColor: pick(random, Colors.ids),
		finish: chance(random, 0.4) ? "glossy" : "matte",
		pattern: pattern?.id,
		patternColor: pattern?.tool === "roller" ? pick(random, Colors.ids) : undefined,
		stickers,
	};
}

/** The save of a player whose next customer is the first of this type. */
export function saveMeeting(customer: CustomerId, built: readonly TycoonId[] = []): PlayerData {
	const save = saveAt(Customers.byId[customer].unlockLevel, built);
	return { ...save, introduced: { ...save.introduced, [customer]: false } };
}

/** A level 1 save whose quests for today are these, with this much progress. */
export function saveWithQuests(clock: { unixTime(): number }, progress: Partial<Record<QuestId, number>>): PlayerData {
	const quests = Quests.ids
		.filter((id) => id in progress)
		.map((id) => ({ id, progress: progress[id]!, claimed: false }));
	return { ...saveAt(1), daily: { loginDay: 0, lastLoginDay: 0, questDay: utcDay(clock.unixTime()), quests } };
}
