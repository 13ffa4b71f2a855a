import type { ColorId } from "shared/Config/Colors";
import type { CustomerId } from "shared/Config/Customers";
import type { DeviceId } from "shared/Config/Devices";
import type { PatternId } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import type { StepId } from "shared/Config/Steps";
import type { StickerId } from "shared/Config/Stickers";
import type { CaseRecipe, Finish, PlacedSticker } from "./Case";

export interface OrderRequest {
	readonly shape?: ShapeId;
	readonly baseColor?: ColorId;
	readonly finish?: Finish;
	readonly pattern?: PatternId;
	readonly patternColor?: ColorId;
	readonly sticker?: StickerId;
}

/** What a customer wants. Base pay and target time follow from it, through Formulas. */
export interface OrderSpec {
	readonly customerType: CustomerId;
	/** Picks the customer's name, clothes and line. */
	readonly look: number;
	readonly device: DeviceId;
	readonly steps: readonly StepId[];
	readonly request: OrderRequest;
	/** Which of the Old Club's two cases is being made. */
	readonly pairIndex?: 1 | 2;
}

/** What the player chose in one step. A step reads only its own fields. */
export interface StepChoice {
	readonly shape?: ShapeId;
	/** The paint, or a rolled pattern's colour. */
	readonly color?: ColorId;
	readonly pattern?: PatternId;
	readonly stickers?: readonly PlacedSticker[];
}

/** The case on the player's bench. It is saved, so a rejoin loses no finished step. */
export interface BenchJob {
	/** Absent in freestyle. */
	readonly order?: OrderSpec;
	readonly steps: readonly StepId[];
	readonly doneSteps: number;
	/** The case so far. Fields of steps still to come hold a blank case's values. */
	readonly recipe: CaseRecipe;
	readonly targetSec: number;
	/** Time worked up to `BenchStatus.since`. */
	readonly activeSec: number;
	/** The active time at which the current step began. */
	readonly stepStartSec: number;
	/** The Rich Kid's offer, once the case is done. */
	readonly offer?: number;
	/** The first case of this pair was finished with gems. */
	readonly followsInstant?: boolean;
}

export type BenchState = "TAKEN_BY_PLAYER" | "CRAFTING" | "PUT_DOWN_ON_BENCH" | "OFFER" | "THIEF_GRAB" | "THIEF_RUN";

/** The part of the bench that belongs to one server. */
export interface BenchStatus {
	/** 0 in freestyle. */
	readonly orderId: number;
	readonly state: BenchState;
	/** Server time. */
	readonly since: number;
}

export interface Bench {
	readonly job: BenchJob;
	readonly status: BenchStatus;
}
