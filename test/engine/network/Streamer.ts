import type { Rng } from "../core/Rng";
import { stateOf } from "../core/state";
import type { Node } from "../instances/Node";
import { partsOf } from "../instances/pivots";
import type { Link } from "./Link";
import type { Replica } from "./Replica";

const STEP_SECONDS = 0.1;
const UNITS_PER_STEP = 1500;
/** How far a focus moves before what is near it is worked out again. */
const RESCAN_STUDS = 16;
const DEFAULT_RADIUS = 1024;

const { Atomic, Persistent, PersistentPerPlayer } = Enum.ModelStreamingMode;

export const persistentPlayersOf = stateOf((_: Node) => new Set<Node>());

interface Sphere {
	frame?: CFrame;
	x: number;
	y: number;
	z: number;
	radius: number;
}

/** A part's bounding sphere in plain numbers, as sums on Lune's vectors are slow. */
const sphereOf = stateOf((_: Node): Sphere => ({ x: 0, y: 0, z: 0, radius: 0 }));

function isWithin(part: Node, x: number, y: number, z: number, distance: number): boolean {
	const sphere = sphereOf(part);
	const frame = part.get<CFrame>("CFrame");
	if (!rawequal(sphere.frame, frame)) {
		const { X, Y, Z } = frame;
		[sphere.frame, sphere.x, sphere.y, sphere.z] = [frame, X, Y, Z];
		sphere.radius = part.get<Vector3>("Size").Magnitude / 2;
	}
	return (sphere.x - x) ** 2 + (sphere.y - y) ** 2 + (sphere.z - z) ** 2 <= (distance + sphere.radius) ** 2;
}

/** Holds a client's parts and atomic models back until its focus is near, then sends them in seeded order. */
export class Streamer {
	private readonly workspace: Node;
	private readonly isEnabled: boolean;
	private readonly radius: number;
	private readonly random: Rng;
	private held = new Array<Node>();
	private due = new Array<Node>();
	/** What a scenario has streamed out stays out. */
	private readonly banished = new Set<Node>();
	private scannedAt?: Vector3;
	private nextStep = 0;

	public constructor(
		private readonly link: Link,
		private readonly replica: Replica,
	) {
		this.workspace = link.server.service("Workspace");
		this.isEnabled = this.workspace.get<boolean>("StreamingEnabled");
		this.radius = (this.workspace.hidden?.StreamingTargetRadius ?? DEFAULT_RADIUS) as number;
		this.random = link.client.random.fork();
	}

	public isPersistent(node: Node): boolean {
		if (!node.isA("Model")) return false;
		const mode = node.get("ModelStreamingMode");
		return mode === Persistent || (mode === PersistentPerPlayer && persistentPlayersOf(node).has(this.link.player));
	}

	/** Takes charge of an instance if it is one that streams, and says whether it did. */
	public holdBack(node: Node): boolean {
		if (!this.streams(node)) return false;
		this.held.push(node);
		this.rescan();
		return true;
	}

	public rescan(): void {
		this.scannedAt = undefined;
	}

	public step(): void {
		const { now } = this.link.server.world;
		if (now < this.nextStep) return;
		this.nextStep = now + STEP_SECONDS;
		for (let sent = 0; sent < UNITS_PER_STEP && !this.due.isEmpty(); sent++) this.release(this.due.pop()!);
		const focus = this.held.isEmpty() ? undefined : this.focus();
		if (!focus || (this.scannedAt && focus.sub(this.scannedAt).Magnitude < RESCAN_STUDS)) return;
		this.scannedAt = focus;
		this.request(focus);
	}

	public request({ X, Y, Z }: Vector3): void {
		const isNear = (part: Node) => isWithin(part, X, Y, Z, this.radius);
		const { held } = this;
		this.held = [];
		for (const unit of held) {
			if (!unit.inGame || this.replica.sent.has(unit)) continue;
			const parts = unit.isA("Model") ? partsOf(unit) : undefined;
			const isDue = parts ? parts.isEmpty() || parts.some(isNear) : isNear(unit);
			(isDue ? this.due : this.held).push(unit);
		}
		this.random.shuffle(this.due);
	}

	/** A model has become persistent for this player. */
	public persist(model: Node): void {
		if (!this.isPersistent(model)) return;
		for (const node of model.descendants([model])) this.replica.send(node, true);
	}

	public streamOut(root: Node): void {
		this.banished.add(root);
		const visit = (node: Node) => {
			if (!this.replica.sent.has(node) || this.isPersistent(node)) return;
			if (!this.streams(node)) return node.children.forEach(visit);
			this.replica.withdraw(node);
		};
		visit(root);
	}

	public streamIn(root: Node): void {
		this.banished.delete(root);
		for (const node of root.descendants([root])) this.replica.send(node, false);
	}

	private streams(node: Node): boolean {
		const mode = node.isA("Model") && !this.isPersistent(node) ? node.get("ModelStreamingMode") : undefined;
		const isUnit = mode !== undefined ? mode === Atomic || mode === PersistentPerPlayer : node.isA("BasePart");
		return this.isEnabled && isUnit && !node.isA("Terrain") && node.isDescendantOf(this.workspace);
	}

	private release(unit: Node): void {
		for (const root of this.banished) if (unit === root || unit.isDescendantOf(root)) return;
		this.replica.send(unit, true);
	}

	private focus(): Vector3 | undefined {
		const { player } = this.link;
		const part = player.ref("ReplicationFocus") ?? player.ref("Character")?.ref("PrimaryPart");
		return part?.inGame ? part.get<Vector3>("Position") : undefined;
	}
}
