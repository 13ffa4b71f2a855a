import { expectType } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { respawnLater } from "./spawning";
import { stride } from "./stride";

interface Gait {
	/** Set by the player's controls, and put before any goal. */
	steer?: () => Vector3;
	goal?: { readonly point: Vector3; readonly deadline: number };
	unhook?: () => void;
	isDead?: boolean;
}

const MOVE_TO_SECONDS = 8;
const ARRIVED_STUDS = 0.5;
const LEVEL = new Vector3(1, 0, 1);

const gaitOf = stateOf((_: Node): Gait => ({}));

const rootOf = (humanoid: Node) => humanoid.parent?.findChild("HumanoidRootPart");

function finishGoal(humanoid: Node, reached: boolean): void {
	const gait = gaitOf(humanoid);
	if (gait.goal === undefined) return;
	gait.goal = undefined;
	humanoid.fire("MoveToFinished", reached);
}

function setDirection(humanoid: Node, direction: Vector3): void {
	const wasMoving = humanoid.get<Vector3>("MoveDirection").Magnitude > 0;
	humanoid.set("MoveDirection", direction);
	const speed = direction.Magnitude * humanoid.get<number>("WalkSpeed");
	if (wasMoving !== direction.Magnitude > 0) humanoid.fire("Running", speed);
}

function step(humanoid: Node, deltaTime: number): void {
	const gait = gaitOf(humanoid);
	const root = rootOf(humanoid);
	if (root === undefined || !humanoid.inGame || gait.isDead || (gait.steer ?? gait.goal) === undefined) {
		gait.unhook!();
		gait.unhook = undefined;
		return setDirection(humanoid, Vector3.zero);
	}

	const { CFrame: frame, Anchored: anchored } = root.as<BasePart>();
	const { WalkSpeed: speed, AutoRotate: turns } = humanoid.as<Humanoid>();
	let direction = gait.steer?.();
	let studs = speed * deltaTime;
	if (direction === undefined) {
		const rest = gait.goal!.point.sub(frame.Position).mul(LEVEL);
		const arrived = rest.Magnitude <= ARRIVED_STUDS;
		if (arrived || humanoid.context.world.now >= gait.goal!.deadline) return finishGoal(humanoid, arrived);
		[direction, studs] = [rest.Unit, math.min(studs, rest.Magnitude)];
	}
	setDirection(humanoid, direction);
	if (anchored || studs * direction.Magnitude <= 0) return;

	const position = stride(humanoid.context, frame.Position, direction.mul(studs));
	root.set("CFrame", turns ? CFrame.lookAt(position, position.add(direction)) : frame.Rotation.add(position));
}

function startWalking(humanoid: Node): void {
	gaitOf(humanoid).unhook ??= humanoid.context.onFrame("simulation", (deltaTime) => step(humanoid, deltaTime));
}

/** Walks wherever `direction` says in each frame, until it is called with nothing. It ends a MoveTo. */
export function steer(humanoid: Node, direction: (() => Vector3) | undefined): void {
	gaitOf(humanoid).steer = direction;
	if (direction === undefined) return;
	finishGoal(humanoid, false);
	startWalking(humanoid);
}

function healthChanged(humanoid: Node, health: number): void {
	const gait = gaitOf(humanoid);
	humanoid.fire("HealthChanged", health);
	if (health > 0 || gait.isDead) return;
	gait.isDead = true;
	humanoid.fire("Died");

	const { link } = humanoid.context;
	if (link === undefined) return humanoid.parent && respawnLater(humanoid.parent);
	const original = link.onServer(humanoid);
	if (original?.parent === link.player.ref("Character")) link.toServer(() => original?.set("Health", 0));
}

defineClass("Humanoid", {
	events: ["Died", "HealthChanged", "MoveToFinished", "Running", "Jumping", "StateChanged"],
	defaults: { Health: 100, MoveDirection: Vector3.zero },
	notReplicated: ["MoveDirection"],
	derived: { RootPart: { get: (humanoid) => rootOf(humanoid)?.instance } },
	beforeWrite: { Health: (humanoid, health: number) => math.clamp(health, 0, humanoid.get<number>("MaxHealth")) },
	onChange: { Health: healthChanged },
	methods: {
		MoveTo: (humanoid, point: Vector3) => {
			humanoid.set("WalkToPoint", expectType(point, "Vector3", "MoveTo"));
			gaitOf(humanoid).goal = { point, deadline: humanoid.context.world.now + MOVE_TO_SECONDS };
			startWalking(humanoid);
		},
		GetState: (humanoid) => Enum.HumanoidStateType[gaitOf(humanoid).isDead ? "Dead" : "Running"],
	},
});

const tracksOf = stateOf((_: Node) => new Array<Node>());

defineClass("Animator", {
	methods: {
		LoadAnimation: (animator, animation: Animation) => {
			const track = animator.context.create("AnimationTrack", { Animation: animation, IsPlaying: false });
			tracksOf(animator).push(track);
			return track.instance;
		},
		GetPlayingAnimationTracks: (animator) =>
			tracksOf(animator)
				.filter((track) => track.get<boolean>("IsPlaying"))
				.map(({ instance }) => instance),
	},
});

defineClass("AnimationTrack", {
	methods: { Play: (track) => track.set("IsPlaying", true), Stop: (track) => track.set("IsPlaying", false) },
});
