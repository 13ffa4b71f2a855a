import type { DecorSlotId, DecorVariantId } from "shared/Config/Decor";
import type { CustomerId } from "shared/Config/Customers";
import type { PassId } from "shared/Config/Monetization";
import type { PatternId } from "shared/Config/Patterns";
import type { BadgeId, QuestId } from "shared/Config/Quests";
import type { StepId } from "shared/Config/Steps";
import type { StickerId } from "shared/Config/Stickers";
import type { TycoonId } from "shared/Config/Tycoon";
import type { AlbumCase } from "./Case";
import type { GalleryFeeds, GalleryRecord, Prize } from "./Gallery";
import type { BenchJob, BenchStatus } from "./Order";
import type { ShopsLiked, SocialTies } from "./Social";

/** A set of ids in a form that a DataStore can hold. */
export type Flags<Id extends string> = Readonly<Partial<Record<Id, boolean>>>;

export interface Employee {
	readonly name: string;
	/** Lessons taken. The steps that are in every order need none. */
	readonly skills: Flags<StepId>;
	/** Tiers, from 1. */
	readonly speed: number;
	readonly quality: number;
}

export interface Settings {
	/** Volumes, 0 to 1. */
	readonly music: number;
	readonly effects: number;
	readonly haptics: boolean;
	readonly graphics: "high" | "low";
	readonly language: "auto" | "en" | "id";
}

export interface Stats {
	/** Cases that the player made for a customer, or finished with gems. */
	readonly casesCrafted: number;
	readonly thievesCaught: number;
	readonly fancyDelighted: number;
	/** A mark for each of the first different shops visited, up to the badge's goal. */
	readonly shopsVisited: readonly number[];
}

export interface DealtQuest {
	readonly id: QuestId;
	readonly progress: number;
	readonly claimed: boolean;
}

/** Days are UTC, counted from 1970. */
export interface DailyState {
	/** How many of the seven login rewards have been claimed this time round. */
	readonly loginDay: number;
	readonly lastLoginDay: number;
	/** Today, as far as this save has seen. It never goes back. */
	readonly questDay: number;
	readonly quests: readonly DealtQuest[];
}

export interface Jar {
	readonly amount: number;
	/** Unix time; 0 before the first tick. */
	readonly lastTick: number;
}

/** The save. Each group of keys has one writer, named above it. */
export interface PlayerData {
	// DataService
	readonly schema: number;
	// ProgressionService
	readonly level: number;
	/** Towards the next level, or the next Prestige Star at the cap. */
	readonly xp: number;
	readonly prestige: number;
	// Wallet
	readonly cash: number;
	readonly gems: number;
	// Perks
	readonly premiumOwned: Flags<PatternId | StickerId>;
	readonly passes: Flags<PassId>;
	/** Paid time is kept as seconds left, so that none passes while its owner is away. */
	readonly boostSec: number;
	readonly partySec: number;
	// PlotService
	readonly tycoon: Flags<TycoonId>;
	readonly decor: Readonly<Partial<Record<DecorSlotId, DecorVariantId>>>;
	readonly ownedDecorVariants: Flags<DecorVariantId>;
	// EmployeeService
	readonly employees: readonly Employee[];
	// AfkService
	/** Oldest first. */
	readonly album: readonly AlbumCase[];
	readonly nextCaseId: number;
	/** A case id for each rack slot, with 0 for an empty one. */
	readonly display: readonly number[];
	/** The id of the case in the hand, or 0. */
	readonly equipped: number;
	readonly tipJar: Jar;
	// OrderService
	readonly bench?: BenchJob;
	// ShopService
	/** Scripted orders that have already come. */
	readonly introduced: Flags<CustomerId | "glitter">;
	// SettingsService
	readonly settings: Settings;
	readonly seenTips: Flags<string>;
	// QuestService
	readonly stats: Stats;
	readonly daily: DailyState;
	/** False from when a badge is earned until Roblox has awarded it. */
	readonly badges: Flags<BadgeId>;
	readonly codes: Flags<string>;
	// SocialService
	/** How many likes the player's shop has had. */
	readonly shopLikes: number;
	readonly shopsLiked: ShopsLiked;
	// GalleryService
	readonly minutesPlayed: number;
	readonly gallery: GalleryRecord;
	/** The ids of the album's cases that have earned a frame. */
	readonly framedCases: readonly number[];
	readonly lastPrize?: Prize;
	// MonetizationService
	/** The latest purchase ids, oldest first. */
	readonly receipts: readonly string[];
	readonly hasStarterPack: boolean;
	// AnalyticsService
	readonly flags: { readonly ftueStep: number };
}

/** What the server knows of a player that is not saved. */
export interface LiveState extends GalleryFeeds {
	/** 0 until PlotService assigns one. */
	readonly plotId: number;
	/** False in Studio without API access, where progress is thrown away. */
	readonly isSaving: boolean;
	/** A save that the player's own action asked for is on its way. */
	readonly isWriting: boolean;
	/** What is left of this server's Cash Party, whoever paid for it. */
	readonly serverPartySec: number;
	/** The social bonus, as a share of pay. */
	readonly social: number;
	readonly ties?: SocialTies;
	/** The plot of another player that this one stands on. */
	readonly visiting?: number;
	/** The code of this server, if it is a private town. */
	readonly townCode?: string;
	/** A teleport to a private town is under way. */
	readonly isTravelling?: boolean;
	readonly benchStatus?: BenchStatus;
	/** What the tip jar earned while the player was away. */
	readonly welcomeBack?: { readonly awayMinutes: number; readonly earned: number };
}

/** All that a player's own client is told. */
export type PlayerState = Omit<PlayerData, "receipts" | "gallery" | "minutesPlayed"> & LiveState;
