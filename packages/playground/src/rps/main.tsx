import { mount } from "../shell/mount.js";
import { RpsPage } from "./page.js";

mount(<RpsPage />, "rps");
