import type { CustomerId } from "shared/Config/Customers";
import { plotOrigin } from "shared/Config/Layout";
import { plotName } from "shared/Plots";
import type { PlayerData } from "shared/Types";
import type { Client } from "test/engine";
import { saveAt } from "./samples";

/** A save whose next customer is of this type. */
export function expecting(customerType: CustomerId, save = saveAt(10)): PlayerData {
	return { ...save, introduced: { ...save.introduced, [customerType]: false } };
}

/** What this client draws of a plot's people, by template name, and of their props. */
export function figureOn(client: Client, plotId: number, name: string): Model | undefined {
	return client.find<Model>(`Workspace.Figures.${plotName(plotId)}.${name}`);
}

/** The floor under a figure's body, in plot space. */
export function footOf(figure: Model, plotId: number): Vector3 {
	const { X, Z } = plotOrigin(plotId).PointToObjectSpace((figure.FindFirstChild("Body") as Part).Position);
	return new Vector3(X, 0, Z);
}

export function isAt(figure: Model, plotId: number, spot: CFrame): boolean {
	return footOf(figure, plotId).sub(spot.Position).Magnitude < 0.3;
}

export function wordsOver(figure: Model): string | undefined {
	return (figure.FindFirstChild("Words", true) as TextLabel | undefined)?.Text;
}
