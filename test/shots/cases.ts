import { plotOrigin, Spots } from "shared/Config/Layout";
import type { Moments } from "test/support/moments";
import { saveAt } from "test/support/samples";
import { showcase } from "test/support/showcase";

type CaseBuilder = typeof import("shared/CaseBuilder");

const BUILDER = "ReplicatedStorage.Shared.CaseBuilder";
const [COLUMNS, ROWS] = [10, 4];
const SKY = new CFrame(0, 60, 0);

export const moments: Moments = {
	caseSheet: {
		devices: ["desktop"],
		isScenery: true,
		play: ({ join, snap }) => {
			const ana = join();
			const { build, drawCase } = ana.require<CaseBuilder>(BUILDER);
			const [workspace, playerGui] = [ana.get("Workspace"), ana.get("PlayerGui")];
			ana.run(() => {
				const sheet = ana.context.create("ScreenGui", {
					DisplayOrder: 100,
					ScreenInsets: Enum.ScreenInsets.None,
					ZIndexBehavior: Enum.ZIndexBehavior.Sibling,
				});
				const paper = { Size: UDim2.fromScale(1, 1), BackgroundColor3: Color3.fromHex("FFF1E0") };
				const page = ana.context.create("Frame", paper, sheet);
				showcase(COLUMNS * ROWS).forEach((recipe, index) => {
					const [column, row] = [index % COLUMNS, math.floor(index / COLUMNS)];
					const Position = UDim2.fromScale(0.006 + column / COLUMNS, 0.07 + row * 0.232);
					const cell = ana.context.create(
						"Frame",
						{ Position, Size: UDim2.fromScale(0.088, 0.21), BackgroundTransparency: 1 },
						page,
					);
					drawCase(cell.as<Frame>(), recipe);
					const model = build(recipe, "medium", 1.9);
					model.PivotTo(
						SKY.mul(new CFrame((4.5 - column) * 2.1, (1.5 - row) * 2.7, 0)).mul(CFrame.Angles(0, 0.3, 0)),
					);
					model.Parent = workspace;
				});
				sheet.instance.Parent = playerGui;
			});
			snap(ana, "screen", { show: "all" });
			snap(ana, "world", {
				camera: CFrame.lookAt(SKY.Position.sub(new Vector3(0, 0, 24)), SKY.Position),
				fieldOfView: 29,
			});
		},
	},
	rack: {
		devices: ["laptop"],
		isScenery: true,
		play: ({ join, snap, world }) => {
			const album = showcase(5).map((recipe, index) => ({ id: index + 1, recipe, starred: false }));
			const ana = join({
				...saveAt(10, ["patternShelf"]),
				album,
				nextCaseId: 6,
				display: [2, 3, 4, 5, 0, 0, 0, 0, 0],
			});
			const rack = plotOrigin(1).mul(Spots.rack);
			ana.walkTo(plotOrigin(1).mul(Spots.benchPlayer.Position));
			world.wait(1);
			snap(ana, undefined, {
				camera: CFrame.lookAt(rack.mul(new Vector3(0, 7, -12)), rack.mul(new Vector3(0, 5, 0))),
				fieldOfView: 50,
			});
		},
	},
};
