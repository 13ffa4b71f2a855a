import { computed, effect } from "@rbxts/charm";
import { isAtBench } from "client/State/craft";
import { decorPreview } from "client/State/decorPreview";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { ownPlotId } from "client/State/shops";
import { selectPlayer } from "client/State/player";
import { Icons, Palette } from "client/UI/theme";
import { HologramSpots, plotOrigin, TycoonSpots } from "shared/Config/Layout";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { tycoonNames } from "shared/Locale/names";
import { plotText } from "shared/Locale/plot";
import { cloneFixture } from "shared/Plots";
import { nextToBuild, tycoonLock } from "shared/Rules/building";
import { EXPANSION_OUTLINE } from "shared/ShopPlan";
import { unseenPart } from "../unseenPart";
import { partsOf, putOnStage } from "./parts";
import { priceTag } from "./priceTag";

const PROMPT_REACH = 5;
const CHEST_HEIGHT = new Vector3(0, 3, 0);

const level = selectPlayer("level");
const tycoon = selectPlayer("tycoon");
const isInCloseUp = computed(() => decorPreview() !== undefined || isAtBench());

function ghostOf(plotId: number, id: TycoonId): Model {
	const ghost = cloneFixture(plotId, {
		template: id === "waitingExpand" ? EXPANSION_OUTLINE : id,
		at: TycoonSpots[id],
	});
	ghost.Name = `Hologram.${id}`;
	for (const part of partsOf(ghost)) {
		part.Color = Palette.blue;
		part.Material = Enum.Material.SmoothPlastic;
		part.Transparency = 0.5;
		part.Reflectance = 0;
		part.CastShadow = false;
	}
	return ghost;
}

/** A disc on the floor, and a point at chest height over it. */
function padOf(ghost: Model, position: Vector3, isOnOffer: boolean): Part {
	const pad = new Instance("Part");
	pad.Name = "Pad";
	pad.Shape = Enum.PartType.Cylinder;
	pad.Size = new Vector3(0.16, 2.2, 2.2);
	pad.CFrame = new CFrame(position).mul(CFrame.Angles(0, 0, math.pi / 2));
	pad.Color = isOnOffer ? Palette.guide : Palette.blue;
	pad.Material = Enum.Material.SmoothPlastic;
	pad.Anchored = true;
	pad.Parent = ghost;
	return unseenPart(ghost, "Point", new CFrame(position.add(CHEST_HEIGHT)));
}

function offerToBuild(point: Part, id: TycoonId): void {
	const prompt = new Instance("ProximityPrompt");
	prompt.Name = "Build";
	prompt.ActionText = tr(Tycoon.byId[id].hires === true ? plotText.hire : plotText.build);
	prompt.ObjectText = `${tr(tycoonNames[id])} ${Icons.cash} ${Tycoon.byId[id].cash}`;
	prompt.MaxActivationDistance = PROMPT_REACH;
	prompt.Style = Enum.ProximityPromptStyle.Custom;
	prompt.RequiresLineOfSight = false;
	prompt.Triggered.Connect(() => request("BuildTycoon", id));
	const holder = new Instance("Attachment");
	prompt.Parent = holder;
	holder.Parent = point;
}

/** Shows the owner, and nobody else, what they can build next. */
export function startHolograms(): void {
	for (const id of Tycoon.ids) {
		const status = computed(() => {
			const owner = { level: level(), tycoon: tycoon() };
			if (ownPlotId() === 0 || isInCloseUp() || !nextToBuild(owner).includes(id)) return "hidden";
			return tycoonLock(owner, id) === undefined ? "onOffer" : "locked";
		});
		effect(() => {
			if (status() === "hidden") return undefined;
			const isOnOffer = status() === "onOffer";
			const ghost = ghostOf(ownPlotId(), id);
			const point = padOf(ghost, plotOrigin(ownPlotId()).mul(HologramSpots[id]), isOnOffer);
			priceTag(id, isOnOffer).Parent = point;
			if (isOnOffer) offerToBuild(point, id);
			putOnStage(ghost);
			return () => ghost.Destroy();
		});
	}
}
