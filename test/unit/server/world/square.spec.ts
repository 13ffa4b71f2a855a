import { aroundTown, plotCount, Square, TownRings } from "shared/Config/Layout";
import { type Piece, placed } from "world/kit";
import { square } from "world/town/square";
import { boxesOf, CONTACT, loosePieces, overlap, type PieceBox, walkBox } from "./boxes";

/** Paving is no higher than this. */
const FLAT = 0.3;

function piecesOf(model: Model): Piece[] {
	return (model.GetChildren() as Part[]).map((part) => ({
		shape: part.Shape === Enum.PartType.Ball ? "ball" : part.Shape === Enum.PartType.Cylinder ? "cylinder" : "box",
		size: part.Size,
		frame: part.CFrame,
		hex: part.Color.ToHex(),
	}));
}

/** The square's props stand at angles, so each piece is also measured along the other's own axes. */
function clash(a: PieceBox, b: PieceBox): boolean {
	const meetAlong = ({ piece }: PieceBox) => {
		const [first, second] = boxesOf(placed(piece.frame.Inverse(), [a.piece, b.piece]));
		return overlap(first, second, CONTACT);
	};
	return overlap(a, b, CONTACT) && meetAlong(a) && meetAlong(b);
}

export = () => {
	let props: { name: string; pieces: Piece[]; standing: PieceBox[] }[];
	beforeAll(() => {
		props = square().map((model) => {
			const pieces = piecesOf(model);
			return { name: model.Name, pieces, standing: boxesOf(pieces).filter(({ max }) => max[1] > FLAT) };
		});
	});

	it("has no prop inside another", () => {
		const clashes: string[] = [];
		props.forEach((prop, index) => {
			for (const other of props.filter((_, later) => later > index)) {
				if (prop.standing.some((a) => other.standing.some((b) => clash(a, b))))
					clashes.push(`${prop.name} in ${other.name}`);
			}
		});
		expect(clashes.join()).to.equal("");
	});

	it("has no piece that floats", () => {
		const floating = props.filter(
			({ pieces }) => !loosePieces(boxesOf(pieces), ({ min }) => min[1] < CONTACT).isEmpty(),
		);
		expect(floating.map(({ name }) => name).join()).to.equal("");
	});

	it("leaves the spawn, and the path from the fountain to each plot, clear", () => {
		const path = walkBox(new Vector3(0, 0, Square.spawn.Position.Magnitude), new Vector3(0, 0, TownRings.road));
		for (const turn of $range(0, plotCount - 1)) {
			const toPath = aroundTown(turn, 0).Inverse();
			const inTheWay = props.filter(({ pieces }) =>
				boxesOf(placed(toPath, pieces)).some((box) => overlap(box, path, 0)),
			);
			expect(inTheWay.map(({ name }) => name).join()).to.equal("");
		}
	});
};
