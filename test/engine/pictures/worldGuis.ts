import type { LuneInstance } from "../host";
import type { Node } from "../instances/Node";
import { allPartsOf } from "../space/PartIndex";

const { xAxis, yAxis, zAxis } = Vector3;
const NORMALS = {
	Right: xAxis,
	Top: yAxis,
	Back: zAxis,
	Left: xAxis.mul(-1),
	Bottom: yAxis.mul(-1),
	Front: zAxis.mul(-1),
};
const SEE_THROUGH = 0.5;
/** Clear of the face itself, and of parts that are flush with it. */
const LIFT_STUDS = 0.02;
/** The renderer stacks GUIs that are on top by ZOffset alone, and counts it in tenths. */
const OFFSET_A_STUD = -10;

/**
 * The renderer drops a SurfaceGui if any part at all, glass included, is on the line to the middle of its own part.
 * So one whose face is in plain sight is marked to be drawn on top.
 */
export function revealIfInSight(gui: Node, exported: LuneInstance, eye: Vector3): void {
	const {
		Adornee: adornee,
		Parent: parent,
		Face: face,
		AlwaysOnTop: isOnTop,
		ZOffset: offset,
	} = gui.as<SurfaceGui>();
	const part = adornee ?? parent;
	if (isOnTop || !part?.IsA("BasePart")) return;

	const outwards = NORMALS[face.Name];
	const middle = part.CFrame.PointToWorldSpace(outwards.mul(part.Size.div(2)).add(outwards.mul(LIFT_STUDS)));
	const hides = (other: Node) => {
		const { Transparency: own, LocalTransparencyModifier: modifier } = other.as<BasePart>();
		return math.max(own, modifier) < SEE_THROUGH;
	};
	if (allPartsOf(gui.context).cast(eye, middle.sub(eye), hides) !== undefined) return;
	exported.AlwaysOnTop = true;
	exported.ZOffset = offset + OFFSET_A_STUD * middle.sub(eye).Magnitude;
}
