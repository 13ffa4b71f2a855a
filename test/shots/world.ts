import { EMPLOYEE_NAMES } from "shared/Config/Employees";
import { HologramSpots, plotOrigin, Spots } from "shared/Config/Layout";
import { Tycoon } from "shared/Config/Tycoon";
import { isExpanded } from "shared/ShopPlan";
import { lookFrom } from "test/support/lookFrom";
import type { Moment, Moments } from "test/support/moments";
import { openPhone } from "test/support/playing";
import { furnishedSave } from "test/support/plots";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";
import { sampleAlbum, veteranSave } from "test/support/veterans";

const LONG_ENOUGH_TO_FILL = 32;

function onPlot(eye: Vector3, target: Vector3): CFrame {
	return plotOrigin(1).mul(CFrame.lookAt(eye, target));
}

function shopAt(level: number, variant: number): Moment {
	return {
		devices: ["laptop"],
		isScenery: true,
		play: ({ world, join, snap }) => {
			const skills = { pattern: true, sticker: true, glossy: level === 10 };
			const employees = tycoonUpTo(level)
				.filter((id) => Tycoon.byId[id].hires === true)
				.map((_, index) => sampleEmployee({ name: EMPLOYEE_NAMES[index], skills }));
			const rack = level > 1 ? { ...sampleAlbum(4), display: [1, 2, 3, 4, 0, 0, 0, 0, 0] } : {};
			const save = { ...furnishedSave(level, variant), ...rack, employees };
			const client = join(veteranSave(level, save), { name: "Ana" });
			const aside = isExpanded(save) ? 7 : 0;
			world.wait(LONG_ENOUGH_TO_FILL);
			snap(client, "outside", {
				camera: onPlot(new Vector3(aside - 9, 10, -31), new Vector3(aside, 8.5, 0)),
				fieldOfView: 55,
			});
			client.walkTo(plotOrigin(1).mul(Spots.tablePlayer.Position));
			const above = onPlot(new Vector3(aside + 3, 14.5, -0.5), new Vector3(aside - 2, 3.4, 14));
			snap(client, "inside", lookFrom(client, above, 66));
		},
	};
}

export const moments: Moments = {
	town: {
		devices: ["laptop"],
		isScenery: true,
		play: ({ world, join, snap }) => {
			const client = join(furnishedSave(10, 0), { name: "Ana" });
			client.walkTo(new Vector3(0, 0, 30));
			world.wait(5);
			snap(client, "above", {
				camera: CFrame.lookAt(new Vector3(-45, 62, -88), new Vector3(8, 4, 30)),
				fieldOfView: 58,
			});
			snap(client, "square", {
				camera: CFrame.lookAt(new Vector3(-6, 11, -43), new Vector3(0, 9, 10)),
				fieldOfView: 60,
			});
		},
	},
	"shop-level1": shopAt(1, 0),
	"shop-level5": shopAt(5, 1),
	"shop-level10": shopAt(10, 2),
	decor: {
		play: ({ join, snap }) => {
			const client = join(veteranSave(10, furnishedSave(10, 1)), { name: "Ana" });
			openPhone(client, "App.decor");
			for (const slot of ["wallPaint", "sign", "sofa", "arcadeCabinet", "statue", "fishTank"]) {
				client.tap(`Slot.${slot}`);
				snap(client, slot, { show: "all" });
				client.tap("Close");
			}
		},
	},
	holograms: {
		isScenery: true,
		play: ({ world, join, snap }) => {
			const client = join(veteranSave(3, { ...saveAt(3), cash: 500 }), { name: "Ana" });
			const walkTo = (spot: Vector3) => client.walkTo(plotOrigin(1).mul(spot));
			walkTo(new Vector3(0, 0, 13));
			client.face(plotOrigin(1).mul(HologramSpots.stickerStock));
			snap(client, "offered", { show: "all" });
			walkTo(HologramSpots.emp1);
			client.trigger("Hire");
			world.wait(0.9);
			snap(client, "bursting", { show: "all" });
		},
	},
};
