import { expectType } from "../core/errors";
import { type DerivedProperty, defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { orientationOf, pivotOf, pivotTo, withOrientation } from "../instances/pivots";

const MIN_SIZE = Vector3.one.mul(0.001);
const MAX_SIZE = Vector3.one.mul(2048);

const frameOf = (node: Node) => node.get<CFrame>("CFrame");

const placement: Record<string, DerivedProperty> = {
	Position: {
		get: (node) => frameOf(node).Position,
		set: (node, position: Vector3) => node.set("CFrame", frameOf(node).Rotation.add(position)),
		from: ["CFrame"],
	},
	Orientation: {
		get: (node) => orientationOf(frameOf(node)),
		set: (node, degrees: Vector3) => node.set("CFrame", withOrientation(frameOf(node), degrees)),
		from: ["CFrame"],
	},
};

defineClass("PVInstance", {
	methods: {
		GetPivot: pivotOf,
		PivotTo: (node, target: CFrame) => pivotTo(node, expectType(target, "CFrame", "PivotTo")),
	},
});

defineClass("BasePart", {
	derived: {
		...placement,
		BrickColor: {
			get: (node) => new BrickColor(node.get<Color3>("Color")),
			set: (node, colour: BrickColor) => node.set("Color", colour.Color),
			from: ["Color"],
		},
	},
	beforeWrite: { Size: (_, size: Vector3) => size.Max(MIN_SIZE).Min(MAX_SIZE) },
	notReplicated: ["LocalTransparencyModifier"],
});

function originOf(attachment: Node): CFrame {
	const { parent } = attachment;
	if (parent?.isA("Attachment")) return parent.get<CFrame>("WorldCFrame");
	return parent?.isA("BasePart") ? frameOf(parent) : CFrame.identity;
}

defineClass("Attachment", {
	derived: {
		...placement,
		WorldCFrame: {
			get: (node) => originOf(node).mul(frameOf(node)),
			set: (node, frame: CFrame) => node.set("CFrame", originOf(node).ToObjectSpace(frame)),
		},
		WorldPosition: {
			get: (node) => originOf(node).mul(frameOf(node).Position),
			set: (node, position: Vector3) => node.set("Position", originOf(node).PointToObjectSpace(position)),
		},
	},
});
