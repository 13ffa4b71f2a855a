import { reducedMotion } from "client/State/device";
import { Figure, type Moves } from "./Figure";
import { type Motion, Motions } from "./motions";
import { Walk } from "./Walk";

/** How quickly a figure turns to face a new way, a second. */
const TURN_RATE = 12;
const FACED = 0.9995;

/** Someone in a shop: they walk, then do something, then rest. */
export class Actor {
	readonly figure: Figure;
	readonly walk: Walk;
	/** False once there is nothing left to draw. */
	isAwake = true;
	/** Server time. */
	posedAt = 0;
	gait: Motion = Motions.stroll;
	private motion: Motion = Motions.stand;
	private motionBegan = 0;
	private restFacing: CFrame;
	private facing: CFrame;

	/** `start` is in plot space, as all its walks are. */
	constructor(
		template: string,
		private readonly stage: Stage,
		start: CFrame,
	) {
		this.figure = Figure.take(template);
		this.walk = new Walk(start.Position);
		this.facing = this.restFacing = start.Rotation;
	}

	/** What to do, and which way to face, once any walk is over. */
	act(motion: Motion, began: number, facing?: CFrame): void {
		this.motion = motion;
		this.motionBegan = began;
		this.restFacing = facing?.Rotation ?? this.facing;
		this.isAwake = true;
	}

	step(now: number, moves: Moves): void {
		const { walk, motion } = this;
		walk.advance(now);
		const isWalking = walk.isMoving();
		const goal = isWalking && walk.heading ? CFrame.lookAt(Vector3.zero, walk.heading) : this.restFacing;
		const hasTurned = this.facing.LookVector.Dot(goal.LookVector) > FACED;
		this.facing = hasTurned ? goal : this.facing.Lerp(goal, 1 - math.exp((this.posedAt - now) * TURN_RATE));
		this.posedAt = now;

		const acted = now - this.motionBegan;
		// With reduced motion, each gesture is one held pose.
		const seconds = reducedMotion() || !this.stage.isNear ? 0 : motion.seconds;
		this.isAwake = isWalking || !hasTurned || acted < seconds;
		const pose = isWalking ? this.gait.pose(acted) : motion.pose(math.min(acted, seconds));
		const feet = this.stage.origin.mul(this.facing.add(walk.position));
		this.figure.pose(feet, pose, moves);
		// Only now, so that nobody is seen where the template or their last part left them.
		this.figure.model.Parent ??= this.stage.folder;
	}

	release(): void {
		this.figure.release();
	}
}

/** A plot, and the client's own folder for what it draws there. */
export interface Stage {
	readonly origin: CFrame;
	readonly folder: Folder;
	/** From afar there are no bubbles, props or gestures. */
	isNear: boolean;
}
