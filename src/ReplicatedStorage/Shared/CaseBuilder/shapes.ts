import type { CaseBody } from "shared/Config/Devices";
import type { ShapeId } from "shared/Config/Shapes";
import { type Blob, bodyBlob, dot, pair, pill, slab } from "./blobs";
import type { Design } from "./devices";
import { accent, GOLD, isAlike, WHITE } from "./palette";

const INNER_EAR = Color3.fromHex("FFC2DA");

/** Two ears in the case's colour, each with a pink inside. */
function ears(body: CaseBody, ear: readonly Blob[], inner: Partial<Blob>): ReturnType<Design> {
	const color = isAlike(ear[0].color, INNER_EAR) ? Color3.fromHex("FF6FA8") : INNER_EAR;
	const outline: Blob[] = [];
	for (const piece of ear) for (const blob of pair(body, piece)) outline.push(blob);
	return { outline, trim: pair(body, { ...ear[0], ...inner, color }) };
}

/** Two sides that lean together under a round tip. */
function pointedEar(x: number, color: Color3): Blob[] {
	const [tip, width, length, lean] = [-0.29, 0.2, 0.46, 25];
	const [across, down] = [(length / 2) * math.sin(math.rad(lean)), (length / 2) * math.cos(math.rad(lean))];
	const sides = [-1, 1].map((side) => ({
		...slab(x + side * across, tip + down, width, length, 0, color),
		turn: -side * lean,
	}));
	return [dot(x, tip, width, color), ...sides];
}

function rim(margin: number): Design {
	return (body, color) => ({ outline: [{ ...bodyBlob(body, accent(color), margin), depth: 0.86 }] });
}

const plain: Design = () => ({});

export const SHAPE_DESIGNS: Readonly<Record<ShapeId, Design>> = {
	slim: plain,
	bumper: rim(0.13),
	bunnyEars: (body, color) =>
		ears(body, [{ ...pill(0.36, -0.3, 0.42, 1.1, color), turn: -9 }], {
			x: 0.345,
			y: -0.39,
			width: 0.2,
			height: 0.64,
		}),
	kittyEars: (body, color) =>
		ears(body, pointedEar(0.38, color), { y: -0.08, width: 0.18, height: 0.28, corner: 0.09 }),
	roundShell: plain,
	bearEars: (body, color) =>
		ears(body, [dot(0.2, 0.08, 0.66, color)], { x: 0.16, y: 0.03, width: 0.34, height: 0.34 }),
	folio: (body, color) => {
		const [leather, middle] = [accent(color), body.height / 2];
		const strap = slab(body.width - 0.12, middle, 0.44, 0.46, 0.12, leather);
		return {
			outline: [{ ...slab(0.04, middle, 0.4, body.height, 0, leather), depth: 0.9 }],
			trim: [
				slab(-0.04, middle, 0.025, body.height - 0.2, 0, leather.Lerp(WHITE, 0.6)),
				strap,
				dot(strap.x - 0.05, middle, 0.19, GOLD),
			],
		};
	},
	slimBumper: rim(0.08),
	hardShell: plain,
	bumperCorners: (body, color) => {
		const guard = (y: number): Blob[] => pair(body, dot(0.1, y, 0.52, accent(color)));
		const guards = [...guard(0.1), ...guard(body.height - 0.1)];
		return { outline: guards.map((each) => ({ ...each, depth: 0.95 })), trim: guards };
	},
};
