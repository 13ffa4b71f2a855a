import { t } from "@rbxts/t";
import { Colors } from "shared/Config/Colors";
import type { DecorSlotId, DecorVariantId } from "shared/Config/Decor";
import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { Devices } from "shared/Config/Devices";
import { Rack } from "shared/Config/Economy";
import { EMPLOYEE_NAMES } from "shared/Config/Employees";
import { Passes, Products } from "shared/Config/Monetization";
import { plotCount } from "shared/Config/Layout";
import { type PatternId, Patterns } from "shared/Config/Patterns";
import { MAX_CODE_LENGTH, Quests } from "shared/Config/Quests";
import { Shapes } from "shared/Config/Shapes";
import { Steps } from "shared/Config/Steps";
import { StickerLimits, Stickers } from "shared/Config/Stickers";
import { Tycoon } from "shared/Config/Tycoon";
import { TIPS } from "shared/Config/Tips";
import type { Settings, StepChoice } from "shared/Types";
import { finite, listOf, oneOf, shortText, wholeNumber } from "./checks";

export interface RequestRule<Args extends unknown[] = unknown[]> {
	readonly perSecond: number;
	readonly checks: { readonly [Index in keyof Args]: t.check<Args[Index]> };
}

function request<Args extends unknown[]>(
	perSecond: number,
	...checks: { [Index in keyof Args]: t.check<Args[Index]> }
): RequestRule<Args> {
	return { perSecond, checks };
}

const GEM_USES = ["instant", "rush", "boost", "premium"] as const;

const id = wholeNumber(0, 2 ** 31);
/** Staff and rack slots count from 0. */
const employeeIndex = wholeNumber(0, Tycoon.all.filter((item) => item.hires === true).size() - 1);
const rackSlot = wholeNumber(0, Rack.maxSlots - 1);
const decorSlot: t.check<DecorSlotId> = DecorSlots.has;
const decorVariant: t.check<DecorVariantId> = DecorVariants.has;

const stepChoice: t.check<StepChoice> = t.strictInterface({
	shape: t.optional(Shapes.has),
	color: t.optional(Colors.has),
	pattern: t.optional(Patterns.has),
	stickers: t.optional(
		listOf(
			t.strictInterface({ id: Stickers.has, u: finite, v: finite, s: finite, r: finite }),
			StickerLimits.vipCount,
		),
	),
});

export const isSettings: t.check<Settings> = t.strictInterface({
	music: t.numberConstrained(0, 1),
	effects: t.numberConstrained(0, 1),
	haptics: t.boolean,
	graphics: t.literal("high", "low"),
	language: t.literal("auto", "en", "id"),
});

const requests = {
	/** The client is listening. Nothing is sent to it before this. */
	Ready: request(1),
	TakeOrder: request(2, id),
	/** The device, and which of the steps that need a shelf to include. */
	StartFreestyle: request(2, Devices.has, listOf(Steps.has, Steps.all.size())),
	DiscardFreestyle: request(2),
	StartCraft: request(2, id),
	StepDone: request(5, id, Steps.has, stepChoice),
	PutDown: request(2, id),
	Resume: request(2, id),
	StopThief: request(5, id),
	RichKidHaggle: request(2, id),
	RichKidAccept: request(2, id),
	BuildTycoon: request(2, Tycoon.has),
	/** With no variant, empties the slot. */
	SetDecor: request(4, decorSlot, t.optional(decorVariant)),
	BuyDecor: request(4, decorSlot, decorVariant),
	EmployeeUpgrade: request(2, employeeIndex, t.union(t.literal("speed", "quality"), Steps.has)),
	RenameEmployee: request(2, employeeIndex, oneOf(EMPLOYEE_NAMES)),
	/** Case 0 empties the slot, or the hand. */
	SetDisplay: request(4, rackSlot, id),
	EquipCase: request(4, id),
	StarCase: request(4, id, t.boolean),
	CollectTipJar: request(1),
	/** The player's own plot is the way home. */
	Visit: request(1, wholeNumber(1, plotCount)),
	OpenTown: request(1 / 5),
	/** Slow enough that nobody can try their way to a code. */
	JoinTown: request(1 / 3, shortText(64)),
	Like: request(2, t.literal("entry", "shop"), t.integer),
	GallerySubmit: request(1 / 10, id),
	GalleryDeal: request(1),
	ClaimLogin: request(1),
	ClaimQuest: request(4, Quests.has),
	RedeemCode: request(1 / 2, shortText(MAX_CODE_LENGTH)),
	/** The last argument says which case of a pair is meant, since both have one order's id. */
	UseGems: request<[use: (typeof GEM_USES)[number], target?: number | PatternId, pairIndex?: 1 | 2]>(
		2,
		t.literal(...GEM_USES),
		t.optional(t.union(id, Patterns.has)),
		t.optional(t.literal(1, 2)),
	),
	/** Only in Studio, and only for an item that has no id yet. */
	BuyForPretend: request(2, t.union(Passes.has, Products.has)),
	SetSettings: request(4, isSettings),
	SeeTip: request(4, oneOf(TIPS)),
};

export type RequestName = keyof typeof requests;
export type RequestArgs<Name extends RequestName> =
	(typeof requests)[Name] extends RequestRule<infer Args> ? Args : never;

/** Everything that a client may send, with its rate and the check of each argument. */
export const Requests: Readonly<Record<RequestName, RequestRule>> = requests;
