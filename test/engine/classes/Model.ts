import { raise } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { boundingBox, pivotOf, pivotTo, transform, worldPivot } from "../instances/pivots";
import { persistentPlayersOf } from "../network/Streamer";

const scaleOf = (model: Node) => (rawget(model.values, "ScaleFactor") as number | undefined) ?? 1;
const stretch = (frame: CFrame, ratio: number) => frame.Rotation.add(frame.Position.mul(ratio));

function scaleTo(model: Node, scale: number): void {
	if (!(scale > 0 && scale < math.huge)) raise("Model:ScaleTo() needs a positive, finite scale");
	const ratio = scale / scaleOf(model);
	const pivot = pivotOf(model);
	const centre = pivot.Position;
	if (!model.ref("PrimaryPart")) model.set("WorldPivotData", pivot);
	transform(model, (frame) => stretch(frame.sub(centre), ratio).add(centre));
	for (const node of model.descendants([model])) {
		if (node.isA("Model")) node.set("ScaleFactor", scaleOf(node) * ratio);
		else if (node.isA("Attachment")) node.set("CFrame", stretch(node.get("CFrame"), ratio));
		else if (node.isA("BasePart")) {
			node.set("Size", node.get<Vector3>("Size").mul(ratio));
			node.set("PivotOffset", stretch(node.get("PivotOffset"), ratio));
		} else if (node.isA("JointInstance")) {
			for (const name of ["C0", "C1"]) node.set(name, stretch(node.get(name), ratio));
		}
	}
}

function setPersistent(model: Node, player: Instance, isPersistent: boolean): void {
	const node = nodeOf(player);
	if (isPersistent) persistentPlayersOf(model).add(node);
	else persistentPlayersOf(model).delete(node);
	if (isPersistent) model.context.links.find((link) => link.player === node)?.replica.streamer.persist(model);
}

defineClass("Model", {
	derived: {
		WorldPivot: { get: worldPivot, set: (node, pivot: CFrame) => node.set("WorldPivotData", pivot) },
	},
	methods: {
		GetBoundingBox: (node) => boundingBox(node, pivotOf(node)),
		GetExtentsSize: (node) => boundingBox(node, pivotOf(node))[1],
		TranslateBy: (node, offset: Vector3) => pivotTo(node, pivotOf(node).add(offset)),
		GetScale: scaleOf,
		ScaleTo: scaleTo,
	},
	serverMethods: {
		AddPersistentPlayer: (node, player: Instance) => setPersistent(node, player, true),
		RemovePersistentPlayer: (node, player: Instance) => setPersistent(node, player, false),
		GetPersistentPlayers: (node) =>
			node.context.links
				.filter((link) => persistentPlayersOf(node).has(link.player))
				.map((link) => link.player.instance),
	},
});
