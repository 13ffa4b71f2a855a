import { Rack } from "./Config/Economy";
import type { LiveState, PlayerData } from "./Types";

export const SCHEMA = 1;

/** A new player's save. It holds no clock reading, since ProfileStore builds its template once. */
export function newPlayerData(): PlayerData {
	return {
		schema: SCHEMA,
		level: 1,
		xp: 0,
		prestige: 0,
		cash: 0,
		gems: 0,
		premiumOwned: {},
		passes: {},
		boostSec: 0,
		partySec: 0,
		tycoon: {},
		decor: {},
		ownedDecorVariants: {},
		employees: [],
		album: [],
		nextCaseId: 1,
		display: table.create(Rack.maxSlots, 0),
		equipped: 0,
		tipJar: { amount: 0, lastTick: 0 },
		introduced: {},
		settings: { music: 0.6, effects: 1, haptics: true, graphics: "high", language: "auto" },
		seenTips: {},
		stats: { casesCrafted: 0, thievesCaught: 0, fancyDelighted: 0, shopsVisited: [] },
		daily: { loginDay: 0, lastLoginDay: 0, questDay: 0, quests: [] },
		badges: {},
		codes: {},
		shopLikes: 0,
		shopsLiked: { day: 0, ownerIds: [] },
		minutesPlayed: 0,
		gallery: { paidWeek: 0, settledWeek: 0, likeWeek: 0, liked: [], likeDay: 0, likesToday: 0 },
		framedCases: [],
		receipts: [],
		hasStarterPack: false,
		flags: { ftueStep: 0 },
	};
}

export const NEW_LIVE_STATE: LiveState = { plotId: 0, isSaving: true, isWriting: false, serverPartySec: 0, social: 0 };

/** The Player attribute that holds the equipped case's recipe as JSON, for everyone to draw. */
export const HELD_CASE_ATTRIBUTE = "HeldCase";

/** The Player attribute that is true for a VIP, and the mark beside their name. */
export const VIP_ATTRIBUTE = "Vip";
export const VIP_MARK = "👑";
