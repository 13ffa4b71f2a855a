import { effect } from "@rbxts/charm";
import { boards, makerName } from "client/State/gallery";
import { tr } from "client/State/language";
import { whole } from "client/UI/format";
import { Palette, tint } from "client/UI/theme";
import { BOARD_IDS, type BoardId, Gallery } from "shared/Config/Gallery";
import { Square } from "shared/Config/Layout";
import { boardNames, galleryText, squareText } from "shared/Locale/gallery";
import { phoneText } from "shared/Locale/phone";
import { textLine } from "../PlotController/worldText";
import { surface } from "./surfaces";

const FACE = { offset: new CFrame(0, 6.3, -0.2), width: 6.2, height: 7.6, range: 60 } as const;
/** Shares of the board. */
const [TITLE_HEIGHT, NAME_WIDTH] = [0.16, 0.66];
const ROW_HEIGHT = (1 - TITLE_HEIGHT) / Gallery.boardRows;
const MEDALS = ["🥇", "🥈", "🥉"];
const COLORS: Readonly<Record<BoardId, Color3>> = {
	weekLikes: Palette.pink,
	shopLikes: Palette.blue,
	casesCrafted: Palette.guide,
};

function band(gui: SurfaceGui, top: number, height: number, color: Color3): void {
	const frame = new Instance("Frame");
	frame.Position = UDim2.fromScale(0, top);
	frame.Size = UDim2.fromScale(1, height);
	frame.BackgroundColor3 = color;
	frame.BorderSizePixel = 0;
	frame.ZIndex = height === 1 ? -1 : 0;
	frame.Parent = gui;
}

function addRow(gui: SurfaceGui, index: number, color: Color3): readonly [name: TextLabel, score: TextLabel] {
	const top = TITLE_HEIGHT + (index + 0.08) * ROW_HEIGHT;
	if (index % 2 === 1) band(gui, TITLE_HEIGHT + index * ROW_HEIGHT, ROW_HEIGHT, tint(color, 0.82));
	const [name, score] = [textLine(gui, `Name${index + 1}`, top, 0), textLine(gui, `Score${index + 1}`, top, 0)];
	name.Size = UDim2.fromScale(NAME_WIDTH, ROW_HEIGHT * 0.85);
	name.TextXAlignment = Enum.TextXAlignment.Left;
	score.Size = UDim2.fromScale(0.88 - NAME_WIDTH, ROW_HEIGHT * 0.85);
	score.Position = UDim2.fromScale(0.07 + NAME_WIDTH, top);
	score.TextXAlignment = Enum.TextXAlignment.Right;
	return [name, score];
}

function letterBoard(id: BoardId, foot: CFrame): void {
	const gui = surface(`Board.${id}`, foot.mul(FACE.offset), FACE.width, FACE.height, FACE.range);
	// The board's own face is often in the shade.
	band(gui, 0, 1, Palette.white);
	band(gui, 0, TITLE_HEIGHT, tint(COLORS[id], 0.45));
	const title = textLine(gui, "Title", 0.02, TITLE_HEIGHT - 0.04);
	const notice = textLine(gui, "Notice", 0.42, 0.16);
	const labels = table.create(Gallery.boardRows, 0).map((_, index) => addRow(gui, index, COLORS[id]));
	effect(() => {
		const all = boards();
		const rows = typeIs(all, "string") ? [] : all[id];
		const whyEmpty = all === "unavailable" ? galleryText.unavailable : squareText.emptyBoard;
		title.Text = tr(boardNames[id]);
		notice.Text = rows.isEmpty() ? tr(all === "loading" ? phoneText.loading : whyEmpty) : "";
		labels.forEach(([name, score], index) => {
			const row = rows[index];
			name.Text = row === undefined ? "" : `${MEDALS[index] ?? `${index + 1}.`} ${makerName(row)}`;
			score.Text = row === undefined ? "" : whole(row.score);
		});
	});
}

export function letterBoards(): void {
	BOARD_IDS.forEach((id, index) => letterBoard(id, Square.boards[index]));
}
