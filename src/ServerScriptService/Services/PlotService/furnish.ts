import { Workspace } from "@rbxts/services";
import { plotOrigin } from "shared/Config/Layout";
import { APPEARED_AT, cloneFixture, shopFolder } from "shared/Plots";
import type { Fixture } from "shared/ShopPlan";

/**
 * Makes a plot hold exactly these fixtures, leaving alone those already there.
 * Clients animate the arrival of the template named `featured`.
 */
export function furnish(plotId: number, plan: readonly Fixture[], owner?: Player, featured?: string): void {
	const folder = shopFolder(plotId);
	for (const model of folder.GetChildren()) {
		if (!plan.some(({ template }) => template === model.Name)) model.Destroy();
	}
	for (const fixture of plan) {
		const standing = folder.FindFirstChild(fixture.template) as Model | undefined;
		if (standing) {
			const place = plotOrigin(plotId).mul(fixture.at);
			if (standing.GetPivot().Position.sub(place.Position).Magnitude > 0.01) standing.PivotTo(place);
			continue;
		}
		const model = cloneFixture(plotId, fixture);
		// Its owner always has it. Everyone else gets it whole, when near.
		model.ModelStreamingMode = Enum.ModelStreamingMode.PersistentPerPlayer;
		if (fixture.template === featured) model.SetAttribute(APPEARED_AT, Workspace.GetServerTimeNow());
		model.Parent = folder;
		if (owner) model.AddPersistentPlayer(owner);
	}
}
