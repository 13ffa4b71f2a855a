import { backOf, build, type Lod } from "shared/CaseBuilder";
import { type DeviceId, Devices } from "shared/Config/Devices";
import type { CaseRecipe, PlacedSticker } from "shared/Types";
import { randomRecipe } from "./samples";

const SLACK = 1e-4;
const LODS: readonly Lod[] = ["full", "medium", "low"];

/** Walks round the sticker's rim, so that it shares no geometry with the rule that placed it. */
export function assertStickerClear(device: DeviceId, { u, v, s }: Pick<PlacedSticker, "u" | "v" | "s">): void {
	const { width, height, corner, stickerSize, cameraRect: camera } = Devices.byId[device].body;
	const radius = (s * stickerSize) / 2 - SLACK;
	const where = `${device}: a sticker of scale ${s} at ${u}, ${v}`;
	for (const turn of $range(0, 345, 15)) {
		const x = u * width + radius * math.cos(math.rad(turn));
		const y = v * height + radius * math.sin(math.rad(turn));
		const pastX = math.max(corner - math.min(x, width - x), 0);
		const pastY = math.max(corner - math.min(y, height - y), 0);
		assert(pastX ** 2 + pastY ** 2 <= corner ** 2, `${where} leaves the case`);
		const [rimU, rimV] = [x / width, y / height];
		const covers = camera && rimU > camera.left && rimU < camera.right && rimV > camera.top && rimV < camera.bottom;
		assert(!covers, `${where} covers the camera`);
	}
}

export function countOf(root: Instance, className: keyof Instances): number {
	return root
		.GetDescendants()
		.filter((each) => each.IsA(className))
		.size();
}

function assertStickersDrawnClear(model: Model, { device, stickers }: CaseRecipe): void {
	const { width, stickerSize } = Devices.byId[device].body;
	const drawn = backOf(model)
		.GetChildren()
		.filter((each): each is TextLabel => each.IsA("TextLabel"));
	assert(drawn.size() === stickers.size(), "a sticker is missing");
	for (const { Position, Size } of drawn) {
		assertStickerClear(device, {
			u: Position.X.Scale,
			v: Position.Y.Scale,
			s: (Size.X.Scale * width) / stickerSize,
		});
	}
}

/** Builds seeded recipes at every detail, and checks their stickers and the rack's budgets. */
export function checkRandomCases(count: number): void {
	const random = new Random(count);
	for (const _ of $range(1, count)) {
		const recipe = randomRecipe(random);
		for (const lod of LODS) {
			const model = build(recipe, lod);
			if (lod !== "low") assertStickersDrawnClear(model, recipe);
			if (lod !== "full") assert(countOf(model, "BasePart") <= 14, `${recipe.shape} has too many parts`);
			assert(countOf(model, "GuiObject") <= 40, `${recipe.pattern} has too many GUI objects`);
			model.Destroy();
		}
	}
}
