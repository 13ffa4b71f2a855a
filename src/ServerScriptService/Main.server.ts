import { Likes } from "./Core/Likes";
import { Net } from "./Core/Net";
import { Perks } from "./Core/Perks";
import { startServices } from "./Core/Sessions";
import { ShopFeed } from "./Core/ShopFeed";
import { Wallet } from "./Core/Wallet";
import { AfkService } from "./Services/AfkService";
import { AnalyticsService } from "./Services/AnalyticsService";
import { DataService } from "./Services/DataService";
import { EmployeeService } from "./Services/EmployeeService";
import { GalleryService } from "./Services/GalleryService";
import { MonetizationService } from "./Services/MonetizationService";
import { OrderService } from "./Services/OrderService";
import { PlotService } from "./Services/PlotService";
import { QuestService } from "./Services/QuestService";
import { SettingsService } from "./Services/SettingsService";
import { ShopService } from "./Services/ShopService";
import { SocialService } from "./Services/SocialService";

// A player joins each of these in turn, and leaves them in reverse.
startServices([
	// First, since Roblox throws away a receipt that finds no handler.
	MonetizationService,
	Net,
	Wallet,
	Likes,
	Perks,
	ShopFeed,
	// Early, so that it leaves late and hears of what the others settle.
	AnalyticsService,
	PlotService,
	SocialService,
	SettingsService,
	AfkService,
	OrderService,
	EmployeeService,
	ShopService,
	GalleryService,
	QuestService,
	// Last, since it opens the sessions.
	DataService,
]);
