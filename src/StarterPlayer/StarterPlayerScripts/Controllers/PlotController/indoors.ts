import { atom, type Atom } from "@rbxts/charm";
import { Workspace } from "@rbxts/services";
import { rootPart } from "client/State/avatar";
import { isInRoom, plotCount, plotOrigin, shopRoom } from "shared/Config/Layout";
import { PlotAttribute, plotModel } from "shared/Plots";
import { every } from "shared/Ticks";

const CHECK_SEC = 0.1;
/** The roof goes as the player reaches the doormat. */
const DOORSTEP = 2;
/** How far above the walls a camera is still inside the roof. */
const ROOF_SPACE = 10;

/** The plot whose open shop the player or the camera is in, or 0. */
export const indoorsAt: Atom<number> = atom(0);

export function watchIndoors(): void {
	const plots: { model: Instance; toPlot: CFrame }[] = [];
	for (const plotId of $range(1, plotCount))
		plots.push({ model: plotModel(plotId), toPlot: plotOrigin(plotId).Inverse() });

	function plotAround(position?: Vector3): number | undefined {
		if (!position) return undefined;
		const index = plots.findIndex(({ model, toPlot }) => {
			const expanded = model.GetAttribute(PlotAttribute.expanded);
			if (expanded === undefined) return false;
			const [room, point] = [shopRoom(expanded === true), toPlot.mul(position)];
			return point.Y < room.height + ROOF_SPACE && isInRoom(room, point, DOORSTEP);
		});
		return index < 0 ? undefined : index + 1;
	}

	every("Indoors", CHECK_SEC, () => {
		const body = rootPart();
		indoorsAt(plotAround(body?.Position) ?? plotAround(Workspace.CurrentCamera?.CFrame.Position) ?? 0);
	});
}
