import { Workspace } from "@rbxts/services";
import { unseenPart } from "../unseenPart";

const PIXELS_PER_STUD = 48;

/** What the square shows is made on each client, in a folder of its own that streaming never takes away. */
export function squareFolder(): Instance {
	const folder = Workspace.FindFirstChild("GallerySquare") ?? new Instance("Folder");
	folder.Name = "GallerySquare";
	folder.Parent = Workspace;
	return folder;
}

/** A surface to write on, which faces along `at` and is drawn within `range` studs. */
export function surface(name: string, at: CFrame, width: number, height: number, range: number): SurfaceGui {
	const gui = new Instance("SurfaceGui");
	gui.SizingMode = Enum.SurfaceGuiSizingMode.PixelsPerStud;
	gui.PixelsPerStud = PIXELS_PER_STUD;
	gui.MaxDistance = range;
	gui.LightInfluence = 0;
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	gui.Parent = unseenPart(squareFolder(), name, at, new Vector3(width, height, 0.05));
	return gui;
}
