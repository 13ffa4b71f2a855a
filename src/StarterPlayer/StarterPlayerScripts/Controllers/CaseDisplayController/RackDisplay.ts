import { shopAt } from "client/State/shops";
import { build, type Lod, planOf } from "shared/CaseBuilder";
import { distanceToPlot, plotOrigin, Spots } from "shared/Config/Layout";
import { Replication } from "shared/Config/Shop";
import type { RackCase } from "shared/PlotState";
import { plotName } from "shared/Plots";
import { lodAt } from "./detail";

const NO_CASES: readonly RackCase[] = [];

/** The cases on one plot's rack. */
export class RackDisplay {
	private readonly folder = new Instance("Folder");
	private readonly origin: CFrame;
	private readonly position: Vector3;
	private readonly shown = new Map<RackCase, { readonly model: Model; readonly lod: Lod }>();
	private lod?: Lod;

	constructor(
		private readonly plotId: number,
		parent: Instance,
	) {
		this.origin = plotOrigin(plotId);
		this.position = this.origin.mul(Spots.rack).Position;
		this.folder.Name = plotName(plotId);
		this.folder.Parent = parent;
	}

	/** Builds one case at most, and returns whether it did. */
	update(viewer: Vector3): boolean {
		const isInRange = distanceToPlot(viewer, this.plotId) <= Replication.range;
		const cases = isInRange ? shopAt(this.plotId).rack : NO_CASES;
		const lod = (this.lod = lodAt(this.position.sub(viewer).Magnitude, this.lod));
		for (const [racked, { model }] of this.shown) {
			if (cases.includes(racked)) continue;
			model.Destroy();
			this.shown.delete(racked);
		}
		const racked = cases.find((each) => this.shown.get(each)?.lod !== lod);
		if (!racked) return false;
		this.shown.get(racked)?.model.Destroy();
		this.shown.set(racked, { model: this.place(racked, lod), lod });
		return true;
	}

	private place({ slot, recipe }: RackCase, lod: Lod): Model {
		const size = Spots.rackSlotSize;
		const { Width, Height } = planOf(recipe).bounds;
		// A laptop is lower than its slot, and must still stand on the shelf.
		const drop = (size * (1 - math.min(1, Height / Width))) / 2;
		const model = build(recipe, lod, size);
		model.Name = `Slot${slot}`;
		model.PivotTo(this.origin.mul(Spots.rackSlots[slot]).sub(new Vector3(0, drop, 0)));
		model.Parent = this.folder;
		return model;
	}
}
