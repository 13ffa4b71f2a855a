import type { Node } from "../instances/Node";

type Triple = readonly [number, number, number];

/** The stretch of a ray that is inside a shape, and the surface's normal where it begins. */
interface Span {
	near: number;
	far: number;
	normal: Triple;
}

const AXES: readonly Triple[] = [
	[1, 0, 0],
	[0, 1, 0],
	[0, 0, 1],
];

const dot = (a: Triple, b: Triple) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const triple = (vector: Vector3): Triple => [vector.X, vector.Y, vector.Z];

function clipToSlab(span: Span, axis: number, half: number, origin: Triple, direction: Triple): void {
	if (direction[axis] === 0) {
		if (math.abs(origin[axis]) > half) span.far = -math.huge;
		return;
	}
	const side = -math.sign(direction[axis]);
	const near = (side * half - origin[axis]) / direction[axis];
	span.far = math.min(span.far, (-side * half - origin[axis]) / direction[axis]);
	if (near <= span.near) return;
	span.near = near;
	span.normal = [AXES[axis][0] * side, AXES[axis][1] * side, AXES[axis][2] * side];
}

function clipToRound(span: Span, radius: number, origin: Triple, direction: Triple): void {
	const [a, b, c] = [dot(direction, direction), dot(origin, direction), dot(origin, origin) - radius * radius];
	const parallel = a < 1e-9;
	if (parallel ? c > 0 : b * b < a * c) span.far = -math.huge;
	if (parallel || b * b < a * c) return;
	const root = math.sqrt(b * b - a * c);
	const near = (-b - root) / a;
	span.far = math.min(span.far, (-b + root) / a);
	if (near <= span.near) return;
	span.near = near;
	span.normal = [origin[0] + direction[0] * near, origin[1] + direction[1] * near, origin[2] + direction[2] * near];
}

/** A part's shape where it stood, in plain numbers. Balls and cylinders are round; all else is its box. */
export class Solid {
	public readonly centre: Triple;
	/** Half the size of the upright box that holds it. */
	public readonly reach: Triple;
	private readonly axes: readonly Triple[];
	private readonly half: Triple;
	private readonly shape: string;
	private readonly radius: number;

	public constructor(public readonly part: Node) {
		const { CFrame: frame, Size: size } = part.as<BasePart>();
		const axes = [triple(frame.RightVector), triple(frame.UpVector), triple(frame.LookVector.mul(-1))];
		const half = triple(size.div(2));
		const along = (world: number) => axes.reduce((sum, axis, own) => sum + math.abs(axis[world]) * half[own], 0);
		this.centre = triple(frame.Position);
		this.axes = axes;
		this.half = half;
		this.reach = [along(0), along(1), along(2)];
		this.shape = part.isA("Part") ? part.as<Part>().Shape.Name : "Block";
		this.radius = math.min(this.shape === "Ball" ? half[0] : math.huge, half[1], half[2]);
	}

	/** The share of `direction` at which a ray enters it. A ray that starts inside misses, as in Roblox. */
	public cast(from: Vector3, towards: Vector3): { share: number; normal: Vector3 } | undefined {
		const origin = this.offsetOf(from.X, from.Y, from.Z);
		const direction = this.toOwnAxes(triple(towards));
		const span: Span = { near: -math.huge, far: math.huge, normal: AXES[1] };
		if (this.shape === "Ball") clipToRound(span, this.radius, origin, direction);
		else if (this.shape === "Cylinder") {
			clipToSlab(span, 0, this.half[0], origin, direction);
			clipToRound(span, this.radius, [0, origin[1], origin[2]], [0, direction[1], direction[2]]);
		} else for (const axis of $range(0, 2)) clipToSlab(span, axis, this.half[axis], origin, direction);
		if (span.near > span.far || span.near < 0 || span.near > 1) return undefined;

		const normal = this.axes.reduce(
			(sum, axis, own) => sum.add(new Vector3(axis[0], axis[1], axis[2]).mul(span.normal[own])),
			Vector3.zero,
		);
		return { share: span.near, normal: normal.Unit };
	}

	/** Whether it is in the way of an upright body that spans `bottom` to `top`. */
	public obstructs(x: number, z: number, bottom: number, top: number, radius: number): boolean {
		const middle = this.centre[1];
		if (middle + this.reach[1] <= bottom || middle - this.reach[1] >= top) return false;

		const offset = this.offsetOf(x, math.clamp(middle, bottom, top), z);
		const within = (axis: number) =>
			math.abs(offset[axis]) <= this.half[axis] + radius * math.sqrt(math.max(0, 1 - this.axes[axis][1] ** 2));
		if (this.shape === "Ball") return dot(offset, offset) <= (this.radius + radius) ** 2;
		if (this.shape !== "Cylinder") return within(0) && within(1) && within(2);
		return within(0) && offset[1] ** 2 + offset[2] ** 2 <= (this.radius + radius) ** 2;
	}

	private offsetOf(x: number, y: number, z: number): Triple {
		return this.toOwnAxes([x - this.centre[0], y - this.centre[1], z - this.centre[2]]);
	}

	private toOwnAxes(vector: Triple): Triple {
		return [dot(vector, this.axes[0]), dot(vector, this.axes[1]), dot(vector, this.axes[2])];
	}
}
