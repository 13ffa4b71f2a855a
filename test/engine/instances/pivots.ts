import type { Node } from "./Node";

export function partsOf(root: Node): Array<Node> {
	return root.descendants([root]).filter((node) => node.isA("BasePart"));
}

/** The box round a model's parts, lined up with `frame`: its centre and its size. */
export function boundingBox(model: Node, frame: CFrame): LuaTuple<[CFrame, Vector3]> {
	const parts = partsOf(model);
	if (parts.isEmpty()) return $tuple(frame, Vector3.zero);
	const toFrame = frame.Inverse();
	let low = Vector3.one.mul(math.huge);
	let high = low.mul(-1);
	for (const part of parts) {
		const { Position, XVector, YVector, ZVector } = toFrame.mul(part.get<CFrame>("CFrame"));
		const half = part.get<Vector3>("Size").div(2);
		const reach = XVector.Abs().mul(half.X).add(YVector.Abs().mul(half.Y)).add(ZVector.Abs().mul(half.Z));
		low = low.Min(Position.sub(reach));
		high = high.Max(Position.add(reach));
	}
	return $tuple(frame.mul(new CFrame(low.add(high).div(2))), high.sub(low));
}

/** Until it has been given a pivot, a model turns about the centre of its parts. */
export function worldPivot(model: Node): CFrame {
	return (rawget(model.values, "WorldPivotData") as CFrame | undefined) ?? boundingBox(model, CFrame.identity)[0];
}

export function pivotOf(node: Node): CFrame {
	const part = node.isA("Model") ? node.ref("PrimaryPart") : node;
	if (!part) return worldPivot(node);
	const offset = rawget(part.values, "PivotOffset") as CFrame | undefined;
	return offset ? part.get<CFrame>("CFrame").mul(offset) : part.get<CFrame>("CFrame");
}

/** Gives every part and pivot under `root` a new frame. All are read first, as moving one part may drag another. */
export function transform(root: Node, change: (frame: CFrame) => CFrame): void {
	const nodes = new Array<Node>();
	const frames = new Array<CFrame>();
	for (const node of root.descendants([root])) {
		const frame = node.isA("BasePart") ? node.values.CFrame : rawget(node.values, "WorldPivotData");
		if (frame === undefined) continue;
		nodes.push(node);
		frames.push(change(frame as CFrame));
	}
	nodes.forEach((node, index) => node.set(node.isA("BasePart") ? "CFrame" : "WorldPivotData", frames[index]));
}

export function pivotTo(node: Node, target: CFrame): void {
	const pivot = pivotOf(node);
	if (node.isA("Model") && !node.ref("PrimaryPart")) node.set("WorldPivotData", pivot);
	// Without this, rounding would grow with each move, since the inverse assumes a perfect rotation.
	const move = target.mul(pivot.Inverse()).Orthonormalize();
	transform(node, (frame) => (frame === pivot ? target : move.mul(frame)));
}

export function orientationOf(frame: CFrame): Vector3 {
	const [x, y, z] = frame.ToOrientation();
	return new Vector3(math.deg(x), math.deg(y), math.deg(z));
}

export function withOrientation(frame: CFrame, degrees: Vector3): CFrame {
	return CFrame.fromOrientation(math.rad(degrees.X), math.rad(degrees.Y), math.rad(degrees.Z)).add(frame.Position);
}
