import { DAY_SEC } from "shared/Rules/week";
import { Customers } from "./Config/Customers";
import { type DeviceId, Devices } from "./Config/Devices";
import { Boost, InstantFinish, Pay, SocialBonus, TipJar } from "./Config/Economy";
import { Employees } from "./Config/Employees";
import { LEVEL_CAP, Levels } from "./Config/Levels";
import { Daily } from "./Config/Quests";
import { type StepId, Steps } from "./Config/Steps";
import type { CaseRecipe, Jar, OrderSpec, Payout, PlayerData, SocialTies } from "./Types";

// Products such as 235 × 1.3 land a hair under the half that they stand for.
const FLOAT_SLACK = 1e-9;

/** Half up. */
export function round(value: number): number {
	return math.floor(value + 0.5 + FLOAT_SLACK);
}

export function sum<T extends defined>(items: readonly T[], valueOf: (item: T) => number): number {
	let total = 0;
	for (const item of items) total += valueOf(item);
	return total;
}

export function craftCash(device: DeviceId, steps: readonly StepId[]): number {
	return Devices.byId[device].baseCash + sum(steps, (step) => Steps.byId[step].cash);
}

function countMainSteps(steps: readonly StepId[]): number {
	return sum(steps, (step) => (Steps.byId[step].isSubStep ? 0 : 1));
}

type Priced = Pick<OrderSpec, "customerType" | "device" | "steps">;

export function basePay(order: Priced, cashMult = Customers.byId[order.customerType].cashMult): number {
	return round(craftCash(order.device, order.steps) * cashMult);
}

export interface PayTerms {
	readonly matched: boolean;
	readonly fast: boolean;
	readonly offer?: number;
	readonly social?: number;
	readonly boost?: number;
}

export function payout(base: number, { matched, fast, offer = 1, social = 0, boost = 1 }: PayTerms): Payout {
	const matchBonus = matched ? round(base * Pay.matchBonus) : 0;
	const speedBonus = fast ? round(base * Pay.speedBonus) : 0;
	const pay = round((base + matchBonus + speedBonus) * offer);
	const socialBonus = round(pay * (1 + social)) - pay;
	return { base, matchBonus, speedBonus, pay, socialBonus, cash: round(pay * (1 + social) * boost) };
}

export function stars({ matched, fast }: PayTerms): number {
	return 1 + (matched ? 1 : 0) + (fast ? 1 : 0);
}

export function orderXp(order: Priced, hasXpPass = false): number {
	const xp = Pay.baseXp + Pay.xpPerMainStep * countMainSteps(order.steps);
	return round(xp * Customers.byId[order.customerType].xpMult * (hasXpPass ? 1 + Boost.xpPass : 1));
}

export function targetSec(device: DeviceId, steps: readonly StepId[], level: number): number {
	const seconds = sum(steps, (step) => Steps.byId[step].targetSec) * Devices.byId[device].timeFactor;
	return level <= Pay.beginnerMaxLevel ? seconds * Pay.beginnerTargetMult : seconds;
}

export function socialBonus(ties: SocialTies): number {
	return (
		math.min(ties.friends, SocialBonus.maxFriends) * SocialBonus.perFriend +
		(ties.inGroup ? SocialBonus.group : 0) +
		(ties.hasSubscription ? SocialBonus.subscription : 0) +
		(ties.isVip ? SocialBonus.vip : 0)
	);
}

export function cashBoost(hasCashPass: boolean, hasTimedBoost: boolean): number {
	return 1 + (hasCashPass ? Boost.cashPass : 0) + (hasTimedBoost ? Boost.timed : 0);
}

export function staffShare(cash: number, xp: number): { readonly cash: number; readonly xp: number } {
	return { cash: round(cash * Employees.cashShare), xp: round(xp * Employees.xpShare) };
}

export function instantFinishGems(steps: readonly StepId[]): number {
	return countMainSteps(steps) * InstantFinish.gemsPerMainStep;
}

export type Progress = Pick<PlayerData, "level" | "xp" | "prestige">;

export function xpToNext(level: number): number {
	return Levels[level - 1].xpToNext;
}

export function addXp({ level, xp, prestige }: Progress, gained: number): Progress {
	xp += gained;
	while (xp >= xpToNext(level)) {
		xp -= xpToNext(level);
		if (level < LEVEL_CAP) level += 1;
		else prestige += 1;
	}
	return { level, xp, prestige };
}

function caseValue(recipe: CaseRecipe): number {
	const shows: Partial<Record<StepId, boolean>> = {
		glossy: recipe.finish === "glossy",
		pattern: recipe.pattern !== undefined,
		sticker: !recipe.stickers.isEmpty(),
	};
	const steps = Steps.ids.filter((step) => shows[step] ?? true);
	return craftCash(recipe.device, steps) * TipJar.caseValueMult;
}

export function displayIncomePerMin(displayed: readonly CaseRecipe[]): number {
	return sum(displayed, caseValue) * TipJar.ratePerMinute;
}

export function jarCap(perMin: number, hasNightShift: boolean): number {
	return perMin * (hasNightShift ? TipJar.nightShiftCapMinutes : TipJar.capMinutes);
}

/** The jar never shrinks and its clock never goes back, whatever happens to the rack or the server's clock. */
export function tickJar(jar: Jar, perMin: number, cap: number, now: number): Jar {
	const minutes = math.max(0, now - jar.lastTick) / 60;
	return {
		amount: math.max(jar.amount, math.min(cap, jar.amount + perMin * minutes)),
		lastTick: math.max(jar.lastTick, now),
	};
}

export function loginCash(baseCash: number, level: number): number {
	return round(baseCash * (1 + Daily.loginCashPerLevel * (level - 1)));
}

export function questCash(minutes: number, level: number): number {
	return minutes * Levels[level - 1].cashPerMinute;
}

/** Days since 1970, which turn at midnight UTC. */
export function utcDay(unixTime: number): number {
	return unixTime.idiv(DAY_SEC);
}
