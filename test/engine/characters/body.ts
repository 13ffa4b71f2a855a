import type { Context } from "../core/Context";
import type { Node } from "../instances/Node";

/** From the soles to the middle of HumanoidRootPart. */
export const ROOT_HEIGHT = 3;

const SKIN = Color3.fromRGB(255, 214, 170);
const TROUSERS = Color3.fromRGB(70, 84, 140);
const SHIRTS = [0x4fb8ff, 0xff8a3d, 0x9b5cff, 0x3ddc97, 0xff5fa2, 0xffd23f].map((rgb) =>
	Color3.fromHex("%06x".format(rgb)),
);

/** Enough of an R15 body to hold things and to stand in for an avatar in a picture: name, size, place, colour. */
const LIMBS: ReadonlyArray<readonly [string, Vector3, Vector3, Color3?]> = [
	["Head", new Vector3(1.2, 1.2, 1.2), new Vector3(0, 1.6, 0), SKIN],
	["UpperTorso", new Vector3(2, 2, 1), Vector3.zero],
	["LeftUpperArm", new Vector3(0.8, 1.6, 0.8), new Vector3(-1.45, 0.15, 0)],
	["RightUpperArm", new Vector3(0.8, 1.6, 0.8), new Vector3(1.45, 0.15, 0)],
	["LeftHand", new Vector3(0.8, 0.3, 0.8), new Vector3(-1.45, -0.8, 0), SKIN],
	["RightHand", new Vector3(0.8, 0.3, 0.8), new Vector3(1.45, -0.8, 0), SKIN],
	["LeftUpperLeg", new Vector3(0.92, 2, 0.92), new Vector3(-0.5, -2, 0), TROUSERS],
	["RightUpperLeg", new Vector3(0.92, 2, 0.92), new Vector3(0.5, -2, 0), TROUSERS],
];

const GRIP = new CFrame(0, -0.15, 0).mul(CFrame.Angles(-math.pi / 2, 0, 0));

export function buildBody(context: Context, player: Player): Node {
	const model = context.create("Model", { Name: player.Name });
	const addPart = (name: string, size: Vector3, place: Vector3, looks: object) => {
		const smooth = Enum.SurfaceType.Smooth;
		const surfaces = { TopSurface: smooth, BottomSurface: smooth, CanCollide: false };
		return context.create(
			"Part",
			{ Name: name, Size: size, CFrame: new CFrame(place), ...surfaces, ...looks },
			model,
		);
	};

	const root = addPart("HumanoidRootPart", new Vector3(2, 2, 1), Vector3.zero, { Transparency: 1 });
	for (const [name, size, place, colour] of LIMBS) {
		const limb = addPart(name, size, place, { Color: colour ?? SHIRTS[player.UserId % SHIRTS.size()] });
		context.create("Motor6D", { Part0: root.instance, Part1: limb.instance, C0: new CFrame(place) }, limb);
	}
	context.create("Attachment", { Name: "RightGripAttachment", CFrame: GRIP }, model.findChild("RightHand"));
	const humanoid = context.create("Humanoid", { RigType: Enum.HumanoidRigType.R15, HipHeight: 2 }, model);
	context.create("Animator", undefined, humanoid);
	model.set("PrimaryPart", root.instance);
	return model;
}
