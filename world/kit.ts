/** A prop is a short list of pieces. It stands on its origin and faces -Z. */

export type Triple = readonly [x: number, y: number, z: number];

export interface Finish {
	readonly name?: string;
	/** Degrees about X, Y and Z, as in a part's Orientation. */
	readonly turn?: Triple;
	readonly material?: Enum.Material;
	readonly transparency?: number;
	readonly reflectance?: number;
	/** Stops characters and the camera. */
	readonly solid?: boolean;
	/** Lets the sun through. */
	readonly shadowless?: boolean;
}

export interface Piece extends Omit<Finish, "turn"> {
	readonly shape: "box" | "ball" | "egg" | "cylinder" | "wedge";
	readonly size: Vector3;
	readonly frame: CFrame;
	readonly hex: string;
}

/** Lists may nest, so that a prop can be written from `map`, `mirrored` and other props. */
export type Pieces = Piece | readonly Pieces[];

function piece(shape: Piece["shape"], size: Triple, at: Triple, hex: string, finish: Finish = {}): Piece {
	const [x, y, z] = finish.turn ?? [0, 0, 0];
	const frame = new CFrame(...at).mul(CFrame.fromOrientation(math.rad(x), math.rad(y), math.rad(z)));
	return { ...finish, shape, size: new Vector3(...size), frame, hex };
}

/** `at` is a piece's middle. */
export function box(size: Triple, at: Triple, hex: string, finish?: Finish): Piece {
	return piece("box", size, at, hex, finish);
}

/** Tall at the back (+Z), sloping down to the front. */
export function wedge(size: Triple, at: Triple, hex: string, finish?: Finish): Piece {
	return piece("wedge", size, at, hex, finish);
}

export function ball(diameter: number, at: Triple, hex: string, finish?: Finish): Piece {
	return piece("ball", [diameter, diameter, diameter], at, hex, finish);
}

/** A stretched ball. */
export function egg(size: Triple, at: Triple, hex: string, finish?: Finish): Piece {
	return piece("egg", size, at, hex, finish);
}

/** A cylinder lying along X. */
export function rod(diameter: number, length: number, at: Triple, hex: string, finish?: Finish): Piece {
	return piece("cylinder", [length, diameter, diameter], at, hex, finish);
}

/** A cylinder standing on its end. */
export function drum(diameter: number, height: number, at: Triple, hex: string, finish?: Finish): Piece {
	const lying = rod(diameter, height, at, hex, finish);
	return { ...lying, frame: lying.frame.mul(CFrame.Angles(0, 0, math.pi / 2)) };
}

/** A cylinder with its round face to the front. */
export function disc(diameter: number, thickness: number, at: Triple, hex: string, finish?: Finish): Piece {
	const lying = rod(diameter, thickness, at, hex, finish);
	return { ...lying, frame: lying.frame.mul(CFrame.Angles(0, math.pi / 2, 0)) };
}

export function flatten(pieces: Pieces, into: Piece[] = []): Piece[] {
	if ("shape" in pieces) into.push(pieces);
	else for (const inner of pieces) flatten(inner, into);
	return into;
}

export function placed(frame: CFrame, pieces: Pieces): Piece[] {
	return flatten(pieces).map((each) => ({ ...each, frame: frame.mul(each.frame) }));
}

/** Shifts pieces, after turning them `yaw` degrees about their origin. */
export function moved(to: Triple, pieces: Pieces, yaw = 0): Piece[] {
	return placed(new CFrame(...to).mul(CFrame.Angles(0, math.rad(yaw), 0)), pieces);
}

export function finished(finish: Omit<Finish, "turn">, ...pieces: Pieces[]): Piece[] {
	return flatten(pieces).map((each) => ({ ...each, ...finish }));
}

/** `count` things in a row or a ring, each made from its index. */
export function times(count: number, make: (index: number) => Pieces): Piece[] {
	const pieces: Piece[] = [];
	for (let index = 0; index < count; index++) flatten(make(index), pieces);
	return pieces;
}

export function scaled(factor: number, pieces: Pieces): Piece[] {
	return flatten(pieces).map((each) => ({
		...each,
		size: each.size.mul(factor),
		frame: each.frame.Rotation.add(each.frame.Position.mul(factor)),
	}));
}

/** The pieces and their reflection across x = 0. */
export function mirrored(...pieces: Pieces[]): Piece[] {
	const originals = flatten(pieces);
	const reflections = originals.map((each) => {
		const [x, y, z, xx, xy, xz, yx, yy, yz, zx, zy, zz] = each.frame.GetComponents();
		return { ...each, frame: new CFrame(-x, y, z, xx, -xy, -xz, -yx, yy, yz, -zx, zy, zz) };
	});
	return [...originals, ...reflections];
}

const SHAPES: Readonly<Record<Piece["shape"], Enum.PartType>> = {
	box: Enum.PartType.Block,
	egg: Enum.PartType.Block,
	ball: Enum.PartType.Ball,
	cylinder: Enum.PartType.Cylinder,
	wedge: Enum.PartType.Wedge,
};

/** Below this size, in studs, a shadow is not worth drawing. */
const SHADOW_SIZE = 2;

function buildPart(from: Piece): Part {
	const part = new Instance("Part");
	part.Name = from.name ?? "Part";
	part.Shape = SHAPES[from.shape];
	part.Size = from.size;
	part.CFrame = from.frame;
	part.Color = Color3.fromHex(from.hex);
	part.Material = from.material ?? Enum.Material.SmoothPlastic;
	part.Transparency = from.transparency ?? 0;
	part.Reflectance = from.reflectance ?? 0;
	part.Anchored = true;
	part.CanCollide = from.solid === true;
	part.CanQuery = from.solid === true;
	part.CanTouch = false;
	part.CastShadow = from.shadowless !== true && from.transparency === undefined && from.size.Magnitude > SHADOW_SIZE;
	part.TopSurface = Enum.SurfaceType.Smooth;
	part.BottomSurface = Enum.SurfaceType.Smooth;
	if (from.shape === "egg") {
		const mesh = new Instance("SpecialMesh");
		mesh.MeshType = Enum.MeshType.Sphere;
		mesh.Parent = part;
	}
	return part;
}

/** A model of the pieces, with its pivot at their origin. */
export function prop(name: string, pieces: Pieces): Model {
	const model = new Instance("Model");
	model.Name = name;
	for (const each of flatten(pieces)) buildPart(each).Parent = model;
	model.WorldPivot = CFrame.identity;
	return model;
}

export function folder(name: string, children: readonly Instance[]): Folder {
	const made = new Instance("Folder");
	made.Name = name;
	for (const child of children) child.Parent = made;
	return made;
}
