import { t } from "@rbxts/t";
import { Colors } from "shared/Config/Colors";
import { Customers } from "shared/Config/Customers";
import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { Devices } from "shared/Config/Devices";
import { QualityTiers, SpeedTiers } from "shared/Config/Employees";
import { LEVEL_CAP } from "shared/Config/Levels";
import { Patterns } from "shared/Config/Patterns";
import { Quests } from "shared/Config/Quests";
import { Shapes } from "shared/Config/Shapes";
import { Steps } from "shared/Config/Steps";
import { Stickers } from "shared/Config/Stickers";
import { finite, shortText, wholeNumber } from "shared/Remotes/checks";
import { isSettings } from "shared/Remotes/requests";
import type * as Types from "shared/Types";

/** A check for every field, so that one added to a saved type does not compile until it has a check. */
type Checks<T> = { readonly [Key in keyof Required<T>]: t.check<T[Key]> };

type IdCheck = <Id>(catalog: { readonly has: t.check<Id> }) => t.check<Id>;

function shape<T>(checks: Checks<T>): t.check<T> {
	return t.interface(checks as Record<string, t.check<unknown>>) as t.check<T>;
}

const count = wholeNumber(0, 2 ** 53);
const amount = t.numberConstrained(0, 2 ** 53);
const text = shortText(200);
const finish = t.literal("matte", "glossy");
// Owning something that Config does not list does no harm, so a flag may have any name.
const flags: t.check<Types.Flags<string>> = t.map(text, t.boolean) as t.check<never>;

function fieldChecks(id: IdCheck): Checks<Types.PlayerData> {
	const recipe = shape<Types.CaseRecipe>({
		v: t.literal(1),
		device: id(Devices),
		shape: id(Shapes),
		baseColor: id(Colors),
		finish,
		pattern: t.optional(id(Patterns)),
		patternColor: t.optional(id(Colors)),
		stickers: t.array(shape<Types.PlacedSticker>({ id: id(Stickers), u: finite, v: finite, s: finite, r: finite })),
	});
	const order = shape<Types.OrderSpec>({
		customerType: id(Customers),
		look: count,
		device: id(Devices),
		steps: t.array(id(Steps)),
		request: shape<Types.OrderRequest>({
			shape: t.optional(id(Shapes)),
			baseColor: t.optional(id(Colors)),
			finish: t.optional(finish),
			pattern: t.optional(id(Patterns)),
			patternColor: t.optional(id(Colors)),
			sticker: t.optional(id(Stickers)),
		}),
		pairIndex: t.optional(t.literal(1, 2)),
	});
	const bench = shape<Types.BenchJob>({
		order: t.optional(order),
		steps: t.array(id(Steps)),
		doneSteps: count,
		recipe,
		targetSec: amount,
		activeSec: finite,
		stepStartSec: finite,
		offer: t.optional(amount),
		followsInstant: t.optional(t.boolean),
	});
	const employee = shape<Types.Employee>({
		name: text,
		skills: flags,
		speed: wholeNumber(1, SpeedTiers.size()),
		quality: wholeNumber(1, QualityTiers.size()),
	});
	const quest = t.interface({ id: id(Quests), progress: amount, claimed: t.boolean });

	return {
		schema: count,
		level: wholeNumber(1, LEVEL_CAP),
		xp: amount,
		prestige: count,
		cash: amount,
		gems: amount,
		premiumOwned: flags,
		passes: flags,
		boostSec: amount,
		partySec: amount,
		tycoon: flags,
		decor: t.map(id(DecorSlots), id(DecorVariants)) as t.check<never>,
		ownedDecorVariants: flags,
		employees: t.array(employee),
		album: t.array(shape<Types.AlbumCase>({ id: count, recipe, starred: t.boolean })),
		nextCaseId: count,
		display: t.array(count),
		equipped: count,
		tipJar: shape<Types.Jar>({ amount, lastTick: amount }),
		bench: t.optional(bench),
		introduced: flags,
		settings: isSettings,
		seenTips: flags,
		stats: shape<Types.Stats>({
			casesCrafted: count,
			thievesCaught: count,
			fancyDelighted: count,
			shopsVisited: t.array(finite),
		}),
		daily: t.interface({ loginDay: count, lastLoginDay: count, questDay: count, quests: t.array(quest) }),
		badges: flags,
		codes: flags,
		shopLikes: count,
		shopsLiked: shape<Types.ShopsLiked>({ day: count, ownerIds: t.array(t.integer) }),
		minutesPlayed: count,
		gallery: shape<Types.GalleryRecord>({
			paidWeek: count,
			settledWeek: count,
			likeWeek: count,
			liked: t.array(text),
			likeDay: count,
			likesToday: count,
		}),
		framedCases: t.array(count),
		lastPrize: t.optional(shape<Types.Prize>({ week: count, likes: count, rank: t.optional(count), gems: count })),
		receipts: t.array(text),
		hasStarterPack: t.boolean,
		flags: t.interface({ ftueStep: count }),
	};
}

const withKnownIds = fieldChecks((catalog) => catalog.has);
const withAnyIds = fieldChecks(() => text as t.check<never>);

function failing(checks: Checks<Types.PlayerData>, save: object, good?: Types.PlayerData): (keyof Types.PlayerData)[] {
	const keys: (keyof Types.PlayerData)[] = [];
	for (const [key, check] of pairs(checks)) {
		const value = (save as Types.PlayerData)[key];
		if (!(good && good[key] === value) && !check(value)) keys.push(key);
	}
	return keys.sort();
}

/** The keys whose values this version of the game cannot play with. One that `good` has too is not checked. */
export function unplayableKeys(save: object, good?: Types.PlayerData): (keyof Types.PlayerData)[] {
	return failing(withKnownIds, save, good);
}

/** Whether all is in order but, perhaps, for ids that Config does not list. */
export function isWellFormed(save: object): boolean {
	return failing(withAnyIds, save).isEmpty();
}
