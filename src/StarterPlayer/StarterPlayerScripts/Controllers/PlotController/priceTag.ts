import { tr } from "client/State/language";
import { Icons, Palette, tint } from "client/UI/theme";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { tycoonNames } from "shared/Locale/names";
import { plotText } from "shared/Locale/plot";
import { keepTidy, Voice } from "../overheads";
import { card, textLine } from "./worldText";

const READING_DISTANCE = 45;

/** An item's name, price and level, to float over its pad. */
export function priceTag(id: TycoonId, isOnOffer: boolean): BillboardGui {
	const { cash, unlockLevel } = Tycoon.byId[id];
	const tag = new Instance("BillboardGui");
	tag.Name = "PriceTag";
	// Part of it is in pixels, so that it can be read from across the shop on a phone.
	tag.Size = new UDim2(3.2, 48, 1.2, 20);
	tag.StudsOffsetWorldSpace = new Vector3(0, 0.8, 0);
	tag.MaxDistance = READING_DISTANCE;
	tag.LightInfluence = 0;
	tag.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;

	const face = card(tag, isOnOffer ? Palette.guide : tint(Palette.blue));
	const outline = new Instance("UIStroke");
	outline.Color = Palette.ink;
	outline.Thickness = 2;
	outline.Parent = face;

	const level = tr(plotText.level, { level: unlockLevel });
	textLine(face, "Item", 0.06, 0.48).Text = tr(tycoonNames[id]);
	textLine(face, "Terms", 0.54, 0.38).Text = `${Icons.cash} ${cash}  ${isOnOffer ? "·" : Icons.lock} ${level}`;
	return keepTidy(tag, Voice.label);
}
