import { type Catalog, catalog } from "./catalog";

// Stand-ins that Roblox publishes. To use a sound of your own, put its id in the cue's row and set its pitch to 1.
const CHIME = "rbxassetid://4110925712";
const JINGLE = "rbxassetid://3422389728";
const CHOMP = "rbxassetid://9113723699";
const CELEBRATION = "rbxassetid://1846248593";
const GATE = "rbxassetid://5930776613";
const WATERFALL = "rbxassetid://6564308795";
const RAIN = "rbxassetid://1516791621";
const STEP = "rbxasset://sounds/action_footsteps_plastic.mp3";
const RUSTLE = "rbxasset://sounds/action_get_up.mp3";
const JUMP = "rbxasset://sounds/action_jump.mp3";
const THUD = "rbxasset://sounds/action_jump_land.mp3";
const SWISH = "rbxasset://sounds/action_swim.mp3";
const SPLASH = "rbxasset://sounds/impact_water.mp3";

export const SOUND_GROUPS = ["Music", "Craft", "UI", "World", "Voice"] as const;
export type SoundGroupId = (typeof SOUND_GROUPS)[number];

const rows = [
	{ id: "tap", group: "UI", asset: THUD, pitch: 2.6, volume: 0.4 },
	{ id: "open", group: "UI", asset: JUMP, pitch: 1.8, volume: 0.4 },
	{ id: "close", group: "UI", asset: JUMP, pitch: 1.2, volume: 0.3 },
	{ id: "denied", group: "UI", asset: THUD, pitch: 0.8, volume: 0.6 },
	{ id: "star", group: "UI", asset: CHIME, pitch: 1.3, volume: 0.5, seconds: 0.8 },
	{ id: "coins", group: "UI", asset: CHIME, pitch: 2, volume: 0.4, seconds: 0.6 },
	{ id: "purchase", group: "UI", asset: JINGLE, pitch: 1.3, volume: 0.5, seconds: 1.5 },
	{ id: "levelUp", group: "UI", asset: CELEBRATION, pitch: 1, volume: 0.6, seconds: 4 },
	{ id: "alarm", group: "UI", asset: JINGLE, pitch: 2, volume: 0.6, seconds: 1 },

	{ id: "pick", group: "Craft", asset: THUD, pitch: 2.2, volume: 0.5 },
	{ id: "pop", group: "Craft", asset: JUMP, pitch: 2.2, volume: 0.6 },
	{ id: "spray", group: "Craft", asset: WATERFALL, pitch: 2.5, volume: 0.25, seconds: 0.3 },
	{ id: "buff", group: "Craft", asset: STEP, pitch: 2.4, volume: 0.35, seconds: 0.25 },
	{ id: "gloss", group: "Craft", asset: SWISH, pitch: 1.7, volume: 0.5, seconds: 0.5 },
	{ id: "glitter", group: "Craft", asset: RAIN, pitch: 3, volume: 0.5, seconds: 0.35 },
	{ id: "roll", group: "Craft", asset: SWISH, pitch: 0.9, volume: 0.45, seconds: 0.4 },
	{ id: "sticker", group: "Craft", asset: CHOMP, pitch: 1.8, volume: 0.5, seconds: 0.4 },
	{ id: "peel", group: "Craft", asset: RUSTLE, pitch: 2, volume: 0.5 },
	{ id: "wipe", group: "Craft", asset: SPLASH, pitch: 2.4, volume: 0.3, seconds: 0.3 },
	{ id: "sparkle", group: "Craft", asset: CHIME, pitch: 2.4, volume: 0.35, seconds: 0.5 },
	{ id: "undo", group: "Craft", asset: RUSTLE, pitch: 1.3, volume: 0.5 },
	{ id: "praise", group: "Craft", asset: CHIME, pitch: 1.2, volume: 0.6, seconds: 1 },
	{ id: "turn", group: "Craft", asset: SWISH, pitch: 2.2, volume: 0.35, seconds: 0.4 },
	{ id: "powerOn", group: "Craft", asset: CHIME, pitch: 0.8, volume: 0.6, seconds: 1.2 },
	{ id: "allDone", group: "Craft", asset: JINGLE, pitch: 1, volume: 0.6, seconds: 2 },

	{ id: "doorbell", group: "World", asset: CHIME, pitch: 1, volume: 0.4, seconds: 1.2 },
	{ id: "build", group: "World", asset: THUD, pitch: 0.7, volume: 1 },
	{ id: "shutter", group: "World", asset: GATE, pitch: 1.2, volume: 0.5, seconds: 2 },

	{ id: "hello", group: "Voice", asset: JUMP, pitch: 2.8, volume: 0.4 },
	{ id: "cheer", group: "Voice", asset: CELEBRATION, pitch: 1.4, volume: 0.35, seconds: 1.2 },
] as const;

export type CueId = (typeof rows)[number]["id"];

export interface Cue {
	readonly id: CueId;
	readonly group: SoundGroupId;
	/** A cue without one is silent. */
	readonly asset?: string;
	readonly pitch: number;
	readonly volume: number;
	/** Cuts a long recording short. */
	readonly seconds?: number;
}

export const Cues: Catalog<Cue> = catalog<Cue>(rows);

/** Played in turn. */
export const MUSIC: readonly string[] = ["rbxassetid://1841461968", "rbxassetid://1848183670"];

/** Raises an R15 avatar's arm. */
export const HOLD_ANIMATION = "rbxassetid://507768375";

export const Mix = {
	musicVolume: 0.3,
	pitchVariation: 0.05,
	copiesOfCue: 3,
	/** In studs. */
	worldRange: 60,
	benchDuckDb: 6,
	levelUpDuckDb: 10,
} as const;
